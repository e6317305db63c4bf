/* endpoint.h - where a call goes, and under which region and service it is signed. */
#pragma once
#include "common/util/error.h"

/* Starts as { 0 }. */
struct endpoint {
    char *name;   /* scheme and host before any bucket or prefix is added: it stands for the server in messages */
    char *scheme; /* http or https */
    char *host;   /* as in the Host header */
    char *path;   /* percent-encoded; it goes before the call's path, and does not end in a slash */
    char *signing_region, *signing_name;
    bool s3;              /* signed by S3's rules, whatever @signing_name is */
    bool express_control; /* it manages directory buckets, and takes neither their expected owner nor Content-MD5 */
};

/* Works from the service, region, account, variant (variant.h), bucket and hostPrefix of @call. Free @endpoint after a
 * failure too. */
MUST_CHECK int endpoint_resolve(struct endpoint *endpoint, const json_t *call, struct error *err);
void endpoint_free(struct endpoint *endpoint);
