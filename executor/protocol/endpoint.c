#include "executor/protocol/endpoint.h"

#include "common/util/partition.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "common/util/url.h"
#include "executor/protocol/hosts.h"

#include <arpa/inet.h>

#define DIRECTORY_SUFFIX "--x-s3"

enum { LONGEST_LABEL = 63, SHORTEST_BUCKET = 3 };

/* What a call says about its destination. */
struct target {
    const char *service, *region;
    const struct partition *partition;
    const struct hosts *hosts;
    bool global;
    bool express, zonal;    /* it is about S3's directory buckets; and about the objects in one */
    const json_t *override; /* NULL unless it redirects this service */
};

static bool is_label(const char *text)
{
    size_t length = strlen(text);

    return length > 0 && length <= LONGEST_LABEL && strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == length &&
           text[0] != '-' && text[length - 1] != '-';
}

static int check_override(const json_t *override, const struct target *t, struct error *err)
{
    const char *type = text_or(tree_text(override, "url.type"), "");
    const char *method = text_or(tree_text(override, "signingMethod"), "v4");
    const char *partition = tree_text(override, "partitionId");

    if (!text_among(type, "Static Dynamic Auto"))
        return error_set(err, ERR_INVALID, "endpoint.url.type must be Static, Dynamic or Auto, not \"%s\"", type);
    if (!text_equal(method, "v4"))
        return error_set(err, ERR_INVALID, "endpoint.signingMethod \"%s\" is not supported: only v4 is", method);
    if (text_empty(partition) && text_equal(type, "Auto"))
        return error_set(err, ERR_INVALID, "endpoint.url.type Auto needs endpoint.partitionId");
    if (!text_empty(partition) && !text_equal(partition, t->partition->id))
        return error_set(err, ERR_INVALID, "endpoint.partitionId is \"%s\", but the region %s is in the partition %s",
                         partition, t->region, t->partition->id);
    return 0;
}

/* STS is always redirected: an account's identity must come from the place that its resources are in. */
static bool redirects(const json_t *override, const char *service)
{
    const json_t *services = tree_get(override, "services");

    if (tree_is(override, "url.type", "Auto"))
        return false;
    return !tree_count(services) || text_equal(service, "sts") || tree_find(services, "", service);
}

/* A global service needs no region, but one that is given picks the partition. */
static const char *region_of(const json_t *call, bool global)
{
    const char *region = text_or(tree_text(call, "region"), "");

    return *region || !global ? region : partition_named(tree_text(call, "account.endpoint.partitionId"))->home_region;
}

/* S3 tells a directory bucket by its name, and S3 Control by its ARN. */
static void read_express(struct target *t, const json_t *call)
{
    const char *path = text_or(tree_text(call, "path"), "/");
    bool directory = text_equal(t->service, "s3") && text_ends(tree_text(call, "bucket"), DIRECTORY_SUFFIX);

    t->express = directory || tree_is(call, "action", "ListDirectoryBuckets") ||
                 (text_equal(t->service, "s3control") && strstr(path, "%3As3express%3A"));
    t->zonal =
        directory && (!text_equal(path, "/") || text_among(tree_text(call, "action"), "ListObjectsV2 DeleteObjects"));
}

static int read_target(struct target *t, const json_t *call, struct error *err)
{
    const json_t *override = tree_get(call, "account.endpoint");

    t->service = text_or(tree_text(call, "service.name"), "");
    t->global = tree_true(call, "service.global");
    t->region = region_of(call, t->global);
    t->partition = partition_of(t->region);
    t->hosts = hosts_find(t->service, t->region);
    read_express(t, call);
    if (!is_label(t->region))
        return error_set(err, ERR_INVALID, "\"%s\" is not the name of a region, such as us-east-1", t->region);
    if (!t->hosts)
        return error_set(err, ERR_INVALID, "this build has no hosts for the service \"%s\": see scripts/endpoints.py",
                         t->service);
    if (tree_is_zero(override))
        return 0;
    if (check_override(override, t, err) < 0)
        return error_wrap(err, "ProviderConfig");
    t->override = redirects(override, t->service) ? override : NULL;
    return 0;
}

static bool url_has(CURLU *url, CURLUPart part)
{
    AUTO_FREE char *text = url_part(url, part);

    return text != NULL;
}

/* The error does not repeat @text, which may hold a password. */
static int use_url(struct endpoint *e, const char *text, struct error *err)
{
    CLEANUP(url_freep) CURLU *url = curl_url();
    AUTO_FREE char *trimmed = text_trim(text);

    if (curl_url_set(url, CURLUPART_URL, trimmed, 0) == CURLUE_OK)
        e->scheme = url_part(url, CURLUPART_SCHEME);
    if (!text_among(e->scheme, "http https"))
        return error_set(err, ERR_INVALID, "expected a URL such as https://aws.example.com:4566");
    if (url_has(url, CURLUPART_USER) || url_has(url, CURLUPART_QUERY) || url_has(url, CURLUPART_FRAGMENT))
        return error_set(err, ERR_INVALID, "the URL may hold no user name, query or fragment");
    AUTO_FREE char *host = url_part(url, CURLUPART_HOST);
    AUTO_FREE char *port = url_part(url, CURLUPART_PORT);
    AUTO_FREE char *path = url_part(url, CURLUPART_PATH);

    e->host = xasprintf("%s%s%s", text_or(host, ""), port ? ":" : "", text_or(port, ""));
    e->path = text_url_encode(text_or(path, ""), "/%");
    while (text_ends(e->path, "/"))
        e->path[strlen(e->path) - 1] = '\0';
    return 0;
}

static int use_override(struct endpoint *e, const struct target *t, struct error *err)
{
    if (tree_is(t->override, "url.type", "Static")) {
        if (use_url(e, text_or(tree_text(t->override, "url.static"), ""), err) < 0)
            return error_wrap(err, "ProviderConfig: endpoint.url.static");
        return 0;
    }
    const char *protocol = tree_text(t->override, "url.dynamic.protocol");
    const char *host = tree_text(t->override, "url.dynamic.host");

    if (text_empty(protocol) || text_empty(host))
        return error_set(err, ERR_INVALID, "ProviderConfig: endpoint.url.dynamic needs a protocol and a host");
    AUTO_FREE char *url = t->global ? xasprintf("%s://%s.%s", protocol, t->service, host)
                                    : xasprintf("%s://%s.%s.%s", protocol, t->service, t->region, host);

    return use_url(e, url, err) < 0 ? error_wrap(err, "ProviderConfig: endpoint.url.dynamic") : 0;
}

/* A directory bucket is called NAME--ZONE--x-s3, and its objects are served in that zone. NULL if it names none. */
static char *express_host(const struct target *t, const char *bucket, bool fips, bool dual_stack)
{
    AUTO_FREE char *stem = t->zonal ? xstrndup(bucket, strlen(bucket) - strlen(DIRECTORY_SUFFIX)) : NULL;
    const char *zone = stem, *variant = fips ? "-fips" : "";

    for (const char *mark = stem; mark && (mark = strstr(mark, "--")); mark++)
        zone = mark + 2;
    if (t->zonal && (zone == stem || !is_label(zone)))
        return NULL;
    AUTO_FREE char *label = t->zonal ? xasprintf("%s-%s", variant, zone) : xasprintf("-control%s", variant);

    return xasprintf("s3express%s%s.%s.%s", label, dual_stack ? ".dualstack" : "", t->region, t->partition->domain);
}

static int use_aws(struct endpoint *e, const struct target *t, const json_t *call, struct error *err)
{
    bool fips = tree_true(call, "variant.fips"), dual_stack = tree_true(call, "variant.dualStack");

    e->scheme = xstrdup("https");
    e->path = xstrdup("");
    e->host = t->express ? express_host(t, tree_text(call, "bucket"), fips, dual_stack)
                         : hosts_name(t->hosts, t->region, fips, dual_stack);
    if (!e->host && t->express)
        return error_set(err, ERR_INVALID, "\"%s\" is not the name of a directory bucket", tree_text(call, "bucket"));
    if (!e->host)
        return error_set(err, ERR_INVALID, "%s has no %s%sendpoint in %s", t->service, fips ? "FIPS " : "",
                         dual_stack ? "dual-stack " : "", t->region);
    return 0;
}

static bool is_address(const char *host)
{
    AUTO_FREE char *bare = xstrndup(host, strcspn(host, ":"));
    struct in_addr address;

    return *host == '[' || inet_pton(AF_INET, bare, &address) == 1;
}

static void prefix_host(struct endpoint *e, const char *label)
{
    AUTO_FREE char *host = e->host;

    e->host = xasprintf("%s.%s", label, host);
}

/* A name with dots goes into the path, since S3's wildcard certificate covers one label only. */
static int add_bucket(struct endpoint *e, const char *bucket, bool path_style, struct error *err)
{
    if (!bucket[strspn(bucket, ".")] || strchr(bucket, '/'))
        return error_set(err, ERR_INVALID, "\"%s\" is not the name of a bucket", bucket);
    if (!path_style && is_label(bucket) && strlen(bucket) >= SHORTEST_BUCKET) {
        prefix_host(e, bucket);
        return 0;
    }
    AUTO_FREE char *encoded = text_url_encode(bucket, NULL);
    AUTO_FREE char *path = e->path;

    e->path = xasprintf("%s/%s", path, encoded);
    return 0;
}

static int add_labels(struct endpoint *e, const struct target *t, const json_t *call, struct error *err)
{
    const char *bucket = tree_text(call, "bucket"), *prefix = tree_text(call, "hostPrefix");
    bool fixed_host = tree_true(t->override, "hostnameImmutable") || is_address(e->host);

    if (prefix && !is_label(prefix))
        return error_set(err, ERR_INVALID, "\"%s\" cannot be part of a host name", prefix);
    if (prefix && !fixed_host && !t->express)
        prefix_host(e, prefix);
    bool path_style = t->express && !t->override ? !t->zonal : tree_true(call, "account.pathStyle");

    return bucket ? add_bucket(e, bucket, fixed_host || path_style, err) : 0;
}

int endpoint_resolve(struct endpoint *endpoint, const json_t *call, struct error *err)
{
    struct target t = { 0 };

    if (read_target(&t, call, err) < 0)
        return -1;
    if ((t.override ? use_override(endpoint, &t, err) : use_aws(endpoint, &t, call, err)) < 0)
        return -1;
    const char *name = t.express ? "s3express" : text_or(tree_text(call, "service.signing"), t.service);
    const char *region = text_or(t.hosts->signing_region, t.region);

    endpoint->name = xasprintf("%s://%s", endpoint->scheme, endpoint->host);
    endpoint->express_control = t.express && !t.zonal;
    endpoint->s3 = text_among(name, "s3 s3express");
    endpoint->signing_name = xstrdup(text_or(tree_text(t.override, "signingName"), name));
    endpoint->signing_region = xstrdup(text_or(tree_text(t.override, "signingRegion"), region));
    if (!is_label(endpoint->signing_name) || !is_label(endpoint->signing_region))
        return error_set(err, ERR_INVALID, "ProviderConfig: endpoint.signingName and signingRegion take only %s",
                         "lower-case letters, digits and hyphens");
    return add_labels(endpoint, &t, call, err);
}

void endpoint_free(struct endpoint *endpoint)
{
    free(endpoint->name);
    free(endpoint->scheme);
    free(endpoint->host);
    free(endpoint->path);
    free(endpoint->signing_region);
    free(endpoint->signing_name);
    *endpoint = (struct endpoint){ 0 };
}
