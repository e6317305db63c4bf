#include "common/ipc/http.h"
#include "tests/unit/scripted_server.h"

#define FINE "200 OK\n\nhello"

/* Each case is the second request to its server, so that there is a connection to reuse. */
static const struct http_case {
    const char *claim, *answer;
    struct http_request request;
    const char *want; /* a part of "STATUS sent|unsent LOCATION BODY FAILURE" */
    size_t requests, connections;
    const char *headers;
    bool frozen; /* the process stands still until the timeout has passed */
} cases[] = {
    { "a connection is reused", FINE, { 0 }, "200 sent - hello -", 2, 1 },
    { "a request to send once gets its own", FINE, { .once = true }, "200 sent", 2, 2 },
    { "and is not resent", HANG_UP, { .once = true }, "0 sent", 2, 2 },
    { "a redirect is not followed", "302 F\r\nLOCATION:  /x \n\n", { 0 }, "302 sent /x", 2, 1 },
    { "a body is bounded", FINE, { .limit = 4 }, "too large", 2, 1 },
    { "silence ends a transfer", SILENCE, { .idle_timeout = 500 }, "fell silent", 2, 1 },
    { "a header cannot add another", FINE, { 0 }, "0 unsent", 1, 1, "{'a':'b\\r\\nc: d'}" },
    { "a sent request is awaited with patience",
      SILENCE,
      { .timeout = 1000, .patience = 60000, .idle_timeout = 1200, .body = "a", .length = 1 },
      "fell silent",
      2,
      1 },
    { "patience sends nothing late", FINE, { .timeout = 1, .patience = 60000 }, "0 unsent", 1, 1, .frozen = true },
};

static void describe(void *context, const struct http_reply *reply)
{
    struct buffer *seen = context;

    buffer_free(seen);
    buffer_printf(seen, "%ld %s %s %s %s", reply->status, reply->sent ? "sent" : "unsent",
                  text_or(tree_text(reply->headers, "location"), "-"), reply->body, text_or(reply->failure, "-"));
    loop_exit(0);
}

static void exchange(struct http *http, struct http_request request, const char *url, bool frozen, struct buffer *seen)
{
    request.method = "POST";
    request.url = url;
    request.done = describe;
    request.context = seen;
    http_start(http, &request);
    if (frozen)
        usleep((useconds_t)(request.timeout + 1) * 1000);
    loop_run();
}

static void test_http(void **row)
{
    const struct http_case *c = *row;
    const char *answers[] = { FINE, c->answer, NULL };
    CLEANUP(server_stop) struct server server;
    CLEANUP(buffer_free) struct buffer seen = { 0 };
    json_auto_t *headers = parse(c->headers);
    struct http_request request = c->request;
    struct http *http = http_new(0);

    server_start(&server, answers);
    request.headers = headers;
    exchange(http, (struct http_request){ 0 }, server.url, false, &seen);
    exchange(http, request, server.url, c->frozen, &seen);
    http_free(http);
    assert_contains(seen.data, c->want);
    assert_int_equal(server.requests, c->requests);
    assert_int_equal(server.accepted, c->connections);
}

int main(void)
{
    return RUN_TABLE(cases, test_http);
}
