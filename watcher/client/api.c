#include "watcher/client/api.h"

#include "common/ipc/http.h"
#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/tree.h"
#include "watcher/client/identity.h"
#include "watcher/client/intake.h"
#include "watcher/client/sieve.h"

#include <sys/queue.h>

/* Longer than libcurl keeps an unused connection, and than a silent watch takes to fail. */
#define DISTRUST (5 * MINUTE)
enum { MESSAGE_LIMIT = 2000, LONGEST_RETRY_SECONDS = 300, KEPT_CONNECTIONS = 10 };
/* An API server takes 100 streams on a connection. Past that, libcurl opens one for every request that waits. */
enum { SHARED_POOLS = 32, SHARERS = 64 };

struct api_call {
    struct api *api;
    LIST_ENTRY(api_call) entry;
    struct api_request request; /* only its numbers and callbacks stay valid */
    char *method, *url, *content_type;
    json_t *headers;
    struct buffer body;
    struct transfer *transfer;
    struct timer timer;
    int64_t deadline, serial, throttles;
    struct http *shared; /* the pool whose one connection it shares, or NULL */
    bool awaits_credential, rejected;
    bool stopped; /* by its own stream, which says nothing against the connection */
};

struct api {
    const struct cluster *cluster;
    struct http *http, *streams; /* apart, since libcurl looks through a whole pool for each request */
    struct http *shared[SHARED_POOLS];
    struct identity *identity;
    LIST_HEAD(, api_call) calls;
    int64_t distrusted; /* until then nothing new is multiplexed, since the shared connection may be dead */
    bool unreachable;
    void (*recovered)(void *context);
    void *context;
};

void api_cancel(struct api_call *call)
{
    if (!call)
        return;
    LIST_REMOVE(call, entry);
    http_cancel(call->transfer);
    timer_stop(&call->timer);
    buffer_free(&call->body);
    json_decref(call->headers);
    free(call->method);
    free(call->url);
    free(call->content_type);
    free(call);
}

static void finish(struct api_call *call, struct api_reply reply)
{
    AUTO_FREE char *message = reply.message ? text_valid(reply.message, MESSAGE_LIMIT) : NULL;
    struct api_request request = call->request;

    reply.message = message;
    api_cancel(call);
    request.done(request.context, &reply);
}

static int64_t retry_delay(struct api_call *call, const struct http_reply *reply)
{
    const char *header = json_string_value(json_object_get(reply->headers, "retry-after"));
    int64_t seconds = header ? strtoll(header, NULL, 10) : 0;

    if (seconds > 0 && reply->status && api_unavailable(reply->status))
        return (min64(seconds, LONGEST_RETRY_SECONDS) * SECOND) + random_below(SECOND / 10);
    return reply->status == 429 ? jitter(backoff(SECOND, 10 * SECOND, call->throttles++)) : 0;
}

static char *explain(const struct api_call *call, const struct http_reply *reply, const json_t *body)
{
    const char *server = call->api->cluster->server, *message = tree_text(body, "message");

    if (reply->failure)
        return xasprintf("no reply from the API server at %s: %s", server, reply->failure);
    if (reply->status == 401)
        return xasprintf("the API server at %s does not accept our token or client certificate (Unauthorized)", server);
    if (reply->status / 100 != 2)
        return message ? xstrdup(message) : xasprintf("the API server answered with status %ld", reply->status);
    return json_is_object(body) || call->request.stream ? NULL : xasprintf("the reply from %s is not JSON", server);
}

static json_t *load(const struct api_call *call, const struct http_reply *reply)
{
    if (call->request.one_object)
        return intake_load(span_of(reply->body, reply->length));
    return json_loadb(reply->body, reply->length, JSON_ALLOW_NUL, NULL);
}

static void on_reply(void *context, const struct http_reply *reply)
{
    struct api_call *call = context;
    struct api *api = call->api;
    int64_t delay = retry_delay(call, reply);
    bool again = delay && clock_steady() + delay < call->deadline;

    call->transfer = NULL;
    if (call->shared && reply->failure && reply->sent && !call->stopped)
        api->distrusted = clock_steady() + DISTRUST;
    if (reply->status == 401 && !call->rejected) {
        identity_reject(api->identity, call->serial);
        call->rejected = again = true;
    }
    if (again) {
        log_debug("repeating a call to Kubernetes", "method", call->method, "url", call->url);
        timer_start(&call->timer, delay);
        return;
    }
    bool unread = call->request.unread && reply->status / 100 == 2;
    json_auto_t *body = unread ? json_object() : load(call, reply);
    AUTO_FREE char *message = explain(call, reply, body);
    bool reached = json_object_get(reply->headers, "content-type") || reply->status == 304;
    bool recovered = api->unreachable && !message;

    api->unreachable = message && (api->unreachable || !reached);
    finish(call, (struct api_reply){ .status = message && reply->status / 100 == 2 ? 0 : reply->status,
                                     .body = body,
                                     .message = message,
                                     .etag = json_string_value(json_object_get(reply->headers, "etag")),
                                     .reached = reached,
                                     .retry_after = delay });
    if (recovered)
        api->recovered(api->context);
}

static bool on_stream(void *context, const char *bytes, size_t length)
{
    struct api_call *call = context;

    call->stopped = !call->request.stream(call->request.context, bytes, length);
    return !call->stopped;
}

/* A pool with room on its connection, or NULL. */
static struct http *find_share(struct api *api)
{
    for (size_t i = 0; i < SHARED_POOLS && clock_steady() >= api->distrusted; i++) {
        const struct api_call *other;
        size_t sharers = 0;

        if (!api->shared[i])
            api->shared[i] = http_new(0);
        LIST_FOREACH(other, &api->calls, entry)
        sharers += other->transfer && other->shared == api->shared[i];
        if (sharers < SHARERS)
            return api->shared[i];
    }
    return NULL;
}

static void transmit(struct api_call *call, const struct credential *credential, int64_t timeout)
{
    const struct cluster *cluster = call->api->cluster;
    json_auto_t *headers = json_pack("{s:s, s:s*}", "Accept", "application/json", "Content-Type", call->content_type);
    struct http_tls tls = { .ca = cluster->ca, .certificate = credential->certificate, .key = credential->key };

    struct http *pool = call->request.stream ? call->api->streams : call->api->http;

    call->shared = call->request.quiet ? find_share(call->api) : NULL;
    if (call->shared)
        pool = call->shared;
    json_object_update(headers, call->headers);
    if (credential->token)
        json_object_set_new(headers, "Authorization", tree_sprintf("Bearer %s", credential->token));
    call->serial = credential->serial;
    call->transfer = http_start(pool, &(struct http_request){
                                          .method = call->method,
                                          .url = call->url,
                                          .headers = headers,
                                          .body = call->body.data,
                                          .length = call->body.length,
                                          .tls = &tls,
                                          .proxy = cluster->proxy,
                                          .timeout = timeout,
                                          .idle_timeout = call->request.idle_timeout,
                                          .limit = call->request.limit ? call->request.limit : OBJECT_LIMIT,
                                          .multiplexed = call->shared != NULL,
                                          .stream = call->request.stream ? on_stream : NULL,
                                          .done = on_reply,
                                          .context = call,
                                      });
}

static void on_attempt(void *context)
{
    struct api_call *call = context;
    const char *failure = call->request.forbidden ? call->request.forbidden(call->request.context) : NULL;
    int64_t left = call->deadline - clock_steady();

    if (!failure && left <= 0)
        failure = call->awaits_credential ? "the credential plugin has not answered yet" : "the call timed out";
    const struct credential *credential = failure ? NULL : identity_get(call->api->identity, &failure);

    call->awaits_credential = !credential;
    if (credential)
        transmit(call, credential, left);
    else if (failure)
        finish(call, (struct api_reply){ .message = failure });
    else
        timer_start(&call->timer, left);
}

static void on_credential(void *context)
{
    struct api *api = context;

    for (struct api_call *call = LIST_FIRST(&api->calls); call; call = LIST_NEXT(call, entry))
        if (call->awaits_credential)
            timer_start(&call->timer, 0);
}

struct api_call *api_start(struct api *api, const struct api_request *request)
{
    struct api_call *call = xalloc(sizeof(*call));

    *call = (struct api_call){
        .api = api,
        .request = *request,
        .method = xstrdup(text_or(request->method, "GET")),
        .url = xasprintf("%s%s", api->cluster->server, request->path),
        .headers = tree_copy(request->headers),
        .timer = { .fire = on_attempt, .context = call },
        .deadline = clock_steady() + request->timeout,
    };
    if (request->body) {
        call->content_type = xstrdup(text_or(request->content_type, "application/json"));
        call->body.data = tree_dump(request->body);
        call->body.length = strlen(call->body.data);
    }
    LIST_INSERT_HEAD(&api->calls, call, entry);
    timer_start(&call->timer, 0);
    return call;
}

struct api *api_new(const struct cluster *cluster, void (*recovered)(void *context), void *context, struct error *err)
{
    struct api *api = xalloc(sizeof(*api));

    *api = (struct api){ .cluster = cluster,
                         .http = http_new(KEPT_CONNECTIONS),
                         .streams = http_new(0),
                         .recovered = recovered,
                         .context = context };
    api->identity = identity_new(cluster, on_credential, api, err);
    if (api->identity)
        return api;
    api_free(api);
    return NULL;
}

void api_free(struct api *api)
{
    if (!api)
        return;
    identity_free(api->identity);
    http_free(api->http);
    http_free(api->streams);
    for (size_t i = 0; i < SHARED_POOLS; i++)
        http_free(api->shared[i]);
    free(api);
}
