/* Prints "SERVICE REGION HOST SIGNING-REGION" for each service that a kind calls and each region in the arguments.
 * tests/e2e/test_partitions.py compares that with botocore. Nothing is contacted. */
#include "common/kinds/call.h"
#include "common/kinds/registry.h"
#include "executor/endpoint.h"

#include <stdio.h>

static int print(const struct service *service, const char *region)
{
    struct service bare = {
        service->name, "query", "1", .host = service->host, .signing = service->signing, .global = service->global
    };
    struct scope scope = { .region = region };
    CLEANUP(endpoint_free) struct endpoint endpoint = { 0 };
    struct error err;
    json_auto_t *call = call_build(&(struct op){ "Any", .service = &bare }, NULL, &scope, &err);

    if (!call || endpoint_resolve(&endpoint, call, &err) < 0) {
        fprintf(stderr, "%s in %s: %s\n", service->name, region, err.text);
        return -1;
    }
    printf("%s %s %s %s\n", service->name, region, endpoint.host, endpoint.signing_region);
    return 0;
}

int main(int argc, char **argv)
{
    base_init();
    for (int i = 1; i < argc; i++) {
        if (print(&(struct service){ .name = "sts" }, argv[i]) < 0)
            return 1;
        for (size_t at = 0; at < registry_count(); at++)
            if (registry_at(at)->kind && print(registry_at(at)->kind->service, argv[i]) < 0)
                return 1;
    }
    return 0;
}
