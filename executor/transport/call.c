#include "executor/transport/call.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/testing.h"
#include "common/util/tree.h"
#include "executor/protocol/paging.h"
#include "executor/protocol/reply.h"
#include "executor/protocol/sigv4.h"

#define RETRY_DELAY INT64_C(100)
#define THROTTLE_DELAY INT64_C(500)
#define LONGEST_DELAY (2 * SECOND)
#define TOLERATED_SKEW MINUTE
#define URL_LIFE (15 * MINUTE)
/* For all pages together. Even at twice the size as JSON, they fit one message. */
#define MAX_REPLY_BYTES ((size_t)30 * 1024 * 1024)
enum { MAX_RETRIES = 3, MAX_OFFSETS = 256 };

struct call {
    struct calls *calls;
    call_done *done;
    void *context;
    json_t *message;
    struct credentials keys;
    struct endpoint endpoint;
    struct timer timer;
    struct transfer *transfer;
    struct result result; /* of the latest try */
    struct pages pages;
    size_t received;
    int retries;    /* of the present page */
    int64_t offset; /* what was added to our clock to sign the latest try */
    bool clock_corrected, maybe_executed;
};

struct calls {
    struct http *http;
    struct http_tls tls;
    json_t *offsets; /* how far each endpoint's clock is ahead of ours */
};

void call_cancel(struct call *c)
{
    if (!c)
        return;
    timer_stop(&c->timer);
    http_cancel(c->transfer);
    json_decref(c->message);
    credentials_free(&c->keys);
    endpoint_free(&c->endpoint);
    result_free(&c->result);
    pages_free(&c->pages);
    free(c);
}

void call_withhold(struct call *c)
{
    http_withhold(c ? c->transfer : NULL);
}

static void finish(struct call *c)
{
    call_done *done = c->done;
    void *context = c->context;

    if (tree_true(c->message, "write"))
        crash_point(NULL, tree_text(c->message, "action"), "replied");
    if (c->result.outcome != OUTCOME_OK && c->maybe_executed && tree_true(c->message, "write"))
        c->result.outcome = OUTCOME_UNKNOWN;
    json_t *result = result_message(&c->result, c->message, &c->keys);

    log_write(tree_true(c->message, "write") ? LEVEL_INFO : LEVEL_DEBUG, "call ended", "call",
              tree_text(c->message, "call"), "kind", tree_text(c->message, "object.kind"), "name",
              tree_text(c->message, "object.name"), "action", tree_text(c->message, "action"), "outcome",
              tree_text(result, "outcome"), "code", tree_text(result, "code"), "requestId",
              tree_text(result, "requestId"), NULL);
    call_cancel(c);
    done(context, result);
}

static void give_up(struct call *c, enum outcome outcome, const char *code, const char *message)
{
    result_fail(&c->result, outcome, code, "%s", message);
    finish(c);
}

static int64_t time_left(const struct call *c)
{
    return max64(tree_int(c->message, "deadline"), 0) - RESULT_MARGIN - clock_steady();
}

static void take_page(struct call *c)
{
    struct error err;
    int more = pages_add(&c->pages, c->message, c->result.tree, &err);

    if (more > 0 && c->received >= MAX_REPLY_BYTES)
        more = error_set(&err, ERR_INVALID, "it is too large");
    if (more > 0) {
        c->retries = 0;
        timer_start(&c->timer, 0);
        return;
    }
    json_decref(c->result.tree);
    c->result.tree = TAKE(c->pages.tree);
    if (more < 0)
        result_fail(&c->result, OUTCOME_UNKNOWN, "InvalidReply", "cannot finish the listing from %s: %s",
                    c->endpoint.name, err.text);
    finish(c);
}

/* Whether the try was refused because our clock is wrong. If so, later signatures for the endpoint allow for it. */
static bool correct_clock(struct call *c, const struct http_reply *reply)
{
    int64_t server_time = reply_server_time(&c->result, reply);
    int64_t offset = server_time - clock_wall();
    json_t *offsets = c->calls->offsets;

    if (!server_time || c->clock_corrected || llabs(offset - c->offset) <= TOLERATED_SKEW)
        return false;
    if (json_object_size(offsets) >= MAX_OFFSETS)
        json_object_clear(offsets);
    json_object_set_new(offsets, c->endpoint.name, json_integer(offset));
    log_warn("this machine's clock differs from the endpoint's: signing with the endpoint's time", "endpoint",
             c->endpoint.name, "endpointTime", clock_format(server_time, 0).text);
    c->clock_corrected = true;
    return true;
}

/* Pacing is the planner's job, but handing back a throttle in mid-listing would waste the pages so far. */
static bool may_retry(const struct call *c)
{
    enum outcome outcome = c->result.outcome;

    if (c->retries >= MAX_RETRIES || !tree_true(c->message, "idempotent"))
        return false;
    return outcome == OUTCOME_UNSENT || outcome == OUTCOME_UNKNOWN || (outcome == OUTCOME_THROTTLED && c->pages.tree);
}

static void retry_or_finish(struct call *c)
{
    int64_t first = c->result.outcome == OUTCOME_THROTTLED ? THROTTLE_DELAY : RETRY_DELAY;
    int64_t delay = jitter(backoff(first, LONGEST_DELAY, c->retries));

    if (!may_retry(c) || delay >= time_left(c)) {
        finish(c);
        return;
    }
    c->retries++;
    timer_start(&c->timer, delay);
}

static void on_reply(void *context, const struct http_reply *reply)
{
    struct call *c = context;

    c->transfer = NULL;
    result_free(&c->result);
    reply_read(&c->result, c->message, c->endpoint.name, reply);
    c->maybe_executed |= c->result.outcome == OUTCOME_OK || c->result.outcome == OUTCOME_UNKNOWN;
    if (c->result.outcome == OUTCOME_OK) {
        c->received += reply->length;
        take_page(c);
    } else if (correct_clock(c, reply)) {
        timer_start(&c->timer, 0);
    } else {
        retry_or_finish(c);
    }
}

static void transmit(struct call *c, struct request *request, int64_t timeout)
{
    AUTO_FREE char *url = request_url(request, &c->endpoint);

    c->offset = json_integer_value(json_object_get(c->calls->offsets, c->endpoint.name));
    if (c->keys.key_id)
        sigv4_sign(request, &c->endpoint, &c->keys, clock_wall() + c->offset);
    struct http_request http = {
        .method = request->method,
        .url = url,
        .headers = request->headers,
        .body = request->body.data,
        .length = request->body.length,
        .tls = &c->calls->tls,
        .timeout = timeout,
        .patience = min64(max64(tree_int(c->message, "patience"), 0), HOUR),
        .limit = MAX_REPLY_BYTES - c->received,
        .once = !tree_true(c->message, "idempotent"),
        .done = on_reply,
        .context = c,
    };

    c->transfer = http_start(c->calls->http, &http);
}

/* A URL dies with the keys that signed it, so it claims no longer a life than theirs. */
static void presign(struct call *c, struct request *request)
{
    int64_t now = clock_wall() + json_integer_value(json_object_get(c->calls->offsets, c->endpoint.name));
    int64_t expiry = tree_int(c->message, "keysExpire");

    if (!c->keys.key_id) {
        give_up(c, OUTCOME_UNSENT, "NoCredentials", "a URL cannot be signed without credentials");
        return;
    }
    sigv4_presign(request, &c->endpoint, &c->keys, now,
                  expiry ? max64(min64(expiry - now, URL_LIFE), SECOND) : URL_LIFE);
    AUTO_FREE char *url = request_url(request, &c->endpoint);

    c->result.tree = json_pack("{s:o}", "Url", tree_sprintf("%s", url));
    finish(c);
}

static void on_try(void *context)
{
    struct call *c = context;
    CLEANUP(request_free) struct request request = { 0 };
    struct error err;
    int64_t left = time_left(c);
    bool recalled = tree_true(c->message, "recalled");

    if ((left <= 0 || recalled) && c->result.outcome != OUTCOME_OK)
        finish(c);
    else if (recalled)
        give_up(c, OUTCOME_UNSENT, "Paused", "the ProviderConfig is paused");
    else if (left <= 0 && c->pages.tree)
        give_up(c, OUTCOME_UNKNOWN, "DeadlineExceeded", "the deadline passed before the last page was read");
    else if (left <= 0)
        give_up(c, OUTCOME_UNSENT, "DeadlineExceeded", "the deadline passed before the call could be sent");
    else if (request_build(&request, c->message, &c->endpoint, &err) < 0)
        give_up(c, OUTCOME_UNSENT, "InvalidCall", err.text);
    else if (tree_true(c->message, "presign"))
        presign(c, &request);
    else
        transmit(c, &request, left);
}

static void on_begin(void *context)
{
    struct call *c = context;
    struct error err;

    if (tree_true(c->message, "write"))
        crash_point(NULL, tree_text(c->message, "action"), "received");
    c->timer.fire = on_try;
    if (endpoint_resolve(&c->endpoint, c->message, &err) < 0)
        give_up(c, OUTCOME_UNSENT, "InvalidEndpoint", err.text);
    else
        on_try(c);
}

struct call *call_start(struct calls *calls, json_t *message, const struct credentials *keys, call_done *done,
                        void *context)
{
    struct call *c = xalloc(sizeof(*c));

    *c = (struct call){ .calls = calls, .message = json_incref(message), .done = done, .context = context };
    c->keys = credentials_copy(keys);
    c->timer = (struct timer){ .fire = on_begin, .context = c };
    timer_start(&c->timer, 0);
    return c;
}

struct calls *calls_new(const char *roots)
{
    struct calls *calls = xalloc(sizeof(*calls));

    *calls = (struct calls){ .http = http_new(0), .tls.ca = roots, .offsets = json_object() };
    return calls;
}

void calls_free(struct calls *calls)
{
    http_free(calls->http);
    json_decref(calls->offsets);
    free(calls);
}
