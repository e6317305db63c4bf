#include "common/util/clock.h"
#include "executor/broker.h"
#include "tests/unit/scripted_server.h"

#define OK(content) "200 OK\n\n<DoResponse>" content "</DoResponse>"
#define PAGE(items, token) OK("<set>" items "</set><next>" token "</next>")
#define FAIL(head, code, message)                                                                              \
    head "\n\n<Response><Errors><Error><Code>" code "</Code><Message>" message "</Message></Error></Errors></" \
         "Response>"
#define BROKEN FAIL("500 E", "Internal", "m")
#define DENIED FAIL("403 E", "Denied", "m")
#define THROTTLED FAIL("503 E", "RequestLimitExceeded", "m")
#define SKEWED(year) FAIL("400 E\r\nDate: Mon, 01 Jan " year " 12:00:00 GMT", "RequestExpired", "m")

#define READ "{'idempotent':true}"
#define CREATE "{'write':true}"
#define TOKEN_CREATE "{'write':true,'idempotent':true}"
#define PAGING "'idempotent':true,'paging':{'in':'Next','out':'next','list':'set'}"
#define LIST "{" PAGING "}"

static const struct call_case {
    const char *claim, *call, *answers[5];
    size_t requests;
    const char *result;       /* the members that matter */
    const char *last_request; /* a part of it */
    int64_t time;             /* until the deadline; a minute by default */
} cases[] = {
    { "a call is signed and answered",
      CREATE,
      { OK("<a>1</a>") },
      1,
      "{'id':7,'outcome':'ok','status':200,'tree':{'a':'1'}}",
      "x-amz-security-token: session-token" },
    { "a create whose reply is lost is not resent", CREATE, { HANG_UP }, 1, "{'outcome':'unknown','code':'NoReply'}" },
    { "nor one that meets a server error", CREATE, { BROKEN }, 1, "{'outcome':'unknown','code':'Internal'}" },
    { "a read is retried", READ, { HANG_UP, BROKEN, OK("") }, 3, "{'outcome':'ok','code':null}" },
    { "three times at most", READ, { BROKEN }, 4, "{'outcome':'unknown'}" },
    { "a refusal is final", TOKEN_CREATE, { DENIED }, 1, "{'outcome':'refused'}" },
    { "a throttle goes back", READ, { THROTTLED }, 1, "{'outcome':'throttled'}" },
    { "a refusal cannot vouch for an earlier try of a write",
      TOKEN_CREATE,
      { BROKEN, DENIED },
      2,
      "{'outcome':'unknown','code':'Denied'}" },
    { "for a read the last try counts", READ, { BROKEN, DENIED }, 2, "{'outcome':'refused'}" },
    { "no connection means unsent", CREATE, { NULL }, 0, "{'outcome':'unsent','code':'Unreachable'}" },
    { "nothing is sent late", CREATE, { OK("") }, 0, "{'outcome':'unsent','code':'DeadlineExceeded'}", .time = -1 },
    { "the deadline ends a wait", READ, { SILENCE }, 1, "{'outcome':'unknown','code':'NoReply'}", .time = SECOND },
    { "bad credentials stop a call",
      "{'account':{'credentials':''}}",
      { OK("") },
      0,
      "{'outcome':'unsent','code':'InvalidCredentialsFile'}" },
    { "so does a bad region", "{'region':'a b'}", { OK("") }, 0, "{'outcome':'unsent','code':'InvalidEndpoint'}" },
    { "and a bad value", "{'params':{'A':'\\u0000'}}", { OK("") }, 0, "{'outcome':'unsent','code':'InvalidCall'}" },
    { "a wrong clock is corrected",
      CREATE,
      { SKEWED("2001"), OK("") },
      2,
      "{'outcome':'ok'}",
      "x-amz-date: 20010101T12" },
    { "but only once", CREATE, { SKEWED("2001"), SKEWED("2007") }, 2, "{'outcome':'refused'}" },
    { "an echo of the request is dropped",
      READ,
      { FAIL("403 E", "Bad", "not session-token.\nThe Canonical String for this request was x") },
      1,
      "{'message':'not [redacted].'}" },
    { "pages are gathered, past an empty one and a throttle",
      LIST,
      { PAGE("", "a"), PAGE("<item>1</item>", "b/"), THROTTLED, OK("<set><item>2</item></set>") },
      4,
      "{'tree':{'set':['1','2']}}",
      "&Next=b%2F" },
    { "a REST read takes its token in the query",
      "{'service':{'protocol':'rest-xml'},'method':'GET'," PAGING "}",
      { PAGE("1", "a"), PAGE("2", "") },
      2,
      "{'tree':{'set':['1','2']}}",
      "GET /?Next=a " },
    { "each of several lists is gathered",
      "{'idempotent':true,'paging':{'in':'Next','out':'next','list':'set more'}}",
      { PAGE("<item>1</item>", "a"), OK("<set><item>2</item></set><more><item>3</item></more>") },
      2,
      "{'tree':{'set':['1','2'],'more':['3']}}" },
    { "a failed page fails the listing",
      LIST,
      { PAGE("<item>1</item>", "a"), DENIED },
      2,
      "{'outcome':'refused','tree':null}" },
    { "so does a repeated token",
      LIST,
      { PAGE("", "a"), PAGE("", "b"), PAGE("", "a") },
      3,
      "{'outcome':'unknown','code':'InvalidReply','tree':null}" },
};

static void keep_result(void *context, json_t *result)
{
    *(json_t **)context = result;
    loop_exit(0);
}

static json_t *message_for(const struct call_case *c, const char *url)
{
    json_auto_t *changes = parse(c->call);
    json_t *message = parse("{'id':7,'action':'Do','region':'r','service':{'name':'ec2','protocol':'ec2'}}");

    tree_put_text(message, "account.credentials",
                  "[default]\naws_access_key_id=id\naws_secret_access_key=key\naws_session_token=session-token");
    tree_put(message, "account.endpoint.url", json_pack("{s:s, s:s}", "type", "Static", "static", url));
    tree_put(message, "deadline", json_integer(clock_steady() + (c->time ? c->time : MINUTE)));
    json_object_update_recursive(message, changes);
    return message;
}

static void test_call(void **row)
{
    const struct call_case *c = *row;
    CLEANUP(server_stop) struct server server;
    json_auto_t *result = NULL;
    json_auto_t *want = parse(c->result);
    const char *key;
    json_t *value;

    server_start(&server, c->answers);
    json_auto_t *message = message_for(c, server.url);
    struct broker *broker = broker_new(NULL, NULL, keep_result, &result);

    broker_start(broker, message);
    loop_run();
    assert_true(broker_idle(broker));
    broker_free(broker);
    json_object_foreach(want, key, value)
        json_object_set(want, key, tree_get(result, key) ? tree_get(result, key) : json_null());
    assert_json(want, c->result);
    assert_int_equal(server.requests, c->requests);
    if (c->last_request)
        assert_contains(server.last_request.data, c->last_request);
}

int main(void)
{
    return RUN_TABLE(cases, test_call);
}
