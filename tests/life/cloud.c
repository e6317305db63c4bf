#include "tests/life/cloud.h"

#include "common/util/clock.h"
#include "executor/transport/call.h"
#include "planner/calls/reader.h"

/* Real time. It is long, so that a busy machine does not turn a reply into an unknown outcome. */
#define PATIENCE (2 * MINUTE)

static struct {
    struct calls *calls;
    json_t *answers; /* by the digest of the request */
    int64_t epoch, skew;
    struct {
        json_t *call;
        call_done *done;
        void *context;
    } dispatched;
} cloud;

/* The linker sends the product's calls of clock_wall and dispatch_call to these. */
int64_t real_clock_wall(void) __asm__("__real_clock_wall");
int64_t skewed_clock_wall(void) __asm__("__wrap_clock_wall");
void keep_call(struct dispatch *d, json_t *call, json_t *account, bool urgent, call_done *done,
               void *context) __asm__("__wrap_dispatch_call");

int64_t skewed_clock_wall(void)
{
    return real_clock_wall() + cloud.skew;
}

void keep_call(UNUSED struct dispatch *d, json_t *call, UNUSED json_t *account, UNUSED bool urgent, call_done *done,
               void *context)
{
    cloud.dispatched.call = json_incref(call);
    cloud.dispatched.done = done;
    cloud.dispatched.context = context;
}

void cloud_open(void)
{
    cloud.calls = calls_new(NULL);
    cloud.answers = json_object();
}

void cloud_close(void)
{
    calls_free(cloud.calls);
    json_decref(cloud.answers);
    loop_close();
}

static void keep_result(void *context, json_t *result)
{
    *(json_t **)context = result;
    loop_exit(0);
}

json_t *cloud_call(json_t *call, json_t *account)
{
    json_auto_t *message = json_deep_copy(call);
    const char *token = tree_text(account, "token");
    CLEANUP(credentials_free)
    struct credentials keys = { xstrdup(tree_text(account, "keyId")), xstrdup(tree_text(account, "secret")),
                                token ? xstrdup(token) : NULL };
    int64_t timeout = tree_int(account, "timeout");
    json_t *result = NULL;

    json_object_del(message, "note");
    json_object_set(message, "account", tree_get(account, "access"));
    tree_put_text(message, "accountId", tree_text(account, "id"));
    tree_put(message, "deadline", json_integer(clock_steady() + (timeout ? timeout : PATIENCE)));
    cloud.skew = tree_int(account, "skew");
    call_start(cloud.calls, message, &keys, keep_result, (void *)&result);
    if (loop_run() != 0)
        abort();
    return result;
}

static void keep_answer(void *context, json_t *answer)
{
    *(json_t **)context = json_incref(answer);
}

static json_t *read_afresh(json_t *request, json_t *account)
{
    json_auto_t *alone = json_copy(request);
    struct reader reader = { 0 };
    json_t *answer = NULL;

    tree_put(alone, "most", json_integer(1)); /* a full batch is dispatched at once */
    reader_read(&reader, alone, account, HASTE_EDIT, keep_answer, (void *)&answer);
    json_auto_t *call = TAKE(cloud.dispatched.call);
    json_auto_t *result = cloud_call(call, account);

    cloud.dispatched.done(cloud.dispatched.context, result);
    reader_close(&reader);
    return answer;
}

json_t *cloud_read(json_t *request, json_t *account, int64_t epoch)
{
    struct digest key = tree_digest(request);

    if (epoch != cloud.epoch)
        json_object_clear(cloud.answers);
    cloud.epoch = epoch;
    if (!json_object_get(cloud.answers, key.text))
        json_object_set_new(cloud.answers, key.text, read_afresh(request, account));
    return json_deep_copy(json_object_get(cloud.answers, key.text));
}
