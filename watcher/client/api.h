/* api.h - calls to the Kubernetes API server. A call waits for its credential, is sent again with a new one after a
 * first 401, and waits out 429 and Retry-After, all within its timeout. Calls never queue behind each other. */
#pragma once
#include "watcher/client/cluster.h"

struct api;
struct api_call;

struct api_reply {
    long status;         /* 0 without a whole reply, and for a success that is not a JSON object */
    json_t *body;        /* may be NULL; borrowed, but the caller may change it */
    const char *message; /* NULL for a success; otherwise the reason, in valid UTF-8 */
    const char *etag;
    bool reached;        /* the server began to answer */
    int64_t retry_after; /* how long the server asked us to stay away, or 0 */
};

/* Everything is copied. */
struct api_request {
    const char *method; /* default GET */
    const char *path;   /* with its query, already encoded */
    const json_t *body;
    const char *content_type; /* default application/json */
    const json_t *headers;    /* further ones, or another Accept */
    int64_t timeout, idle_timeout;
    size_t limit;    /* of the reply, in bytes; by default that of one object */
    bool unread;     /* the body of a success is of no interest */
    bool one_object; /* the reply is an object that anybody may have written to, and goes through intake_load */
    bool quiet;      /* little is expected of it, so it may share a connection */
    /* Optional: asked before each sending. A reason ends the call with status 0. */
    const char *(*forbidden)(void *context);
    /* Optional: as in http_request. */
    bool (*stream)(void *context, const char *bytes, size_t length);
    /* Called once, from the loop, unless the call is cancelled. The call is gone afterwards. */
    void (*done)(void *context, const struct api_reply *reply);
    void *context;
};

/* @cluster is borrowed for the api's life. @recovered is called when a call succeeds after the server was out of
 * reach. NULL on failure. */
struct api *api_new(const struct cluster *cluster, void (*recovered)(void *context), void *context, struct error *err);
/* Every call must have ended or been cancelled. Takes NULL. */
void api_free(struct api *api);

struct api_call *api_start(struct api *api, const struct api_request *request);
/* Takes NULL. */
void api_cancel(struct api_call *call);

/* Whether the server said neither yes nor no, so that the same call may well succeed later. */
static inline bool api_unavailable(long status)
{
    return status == 0 || status == 429 || status >= 500;
}
