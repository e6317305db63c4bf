#include "executor/broker.h"

#include "common/ipc/loop.h"
#include "common/util/clock.h"
#include "common/util/tree.h"
#include "executor/credentials/keyring.h"
#include "executor/credentials/origin.h"
#include "executor/protocol/endpoint.h"
#include "executor/protocol/result.h"

/* EC2 says RequestExpired, and "400" is all that a HEAD reply says. */
#define EXPIRED_CODES "ExpiredToken ExpiredTokenException RequestExpired TokenRefreshRequired 400"

struct errand {
    struct broker *broker;
    LIST_ENTRY(errand) entry;
    json_t *message, *order;
    struct timer timer;
    struct keyring_waiter waiter;
    struct call *call;
    struct credentials keys; /* that the call was sent with */
    json_t *refusal;         /* of those keys, as expired */
};

struct broker {
    struct calls *calls;
    struct keyring *keyring;
    json_t *variant;
    LIST_HEAD(, errand) errands;
    call_done *done;
    void *context;
};

static void errand_free(struct errand *e)
{
    LIST_REMOVE(e, entry);
    timer_stop(&e->timer);
    keyring_leave(&e->waiter);
    call_cancel(e->call);
    credentials_free(&e->keys);
    json_decref(e->message);
    json_decref(e->order);
    json_decref(e->refusal);
    free(e);
}

static void finish(struct errand *e, json_t *result)
{
    struct broker *b = e->broker;

    errand_free(e);
    b->done(b->context, result);
}

/* The code is always our own, so that nothing STS says can pass for an answer about a resource. */
static void give_up(struct errand *e, const char *code, const char *message)
{
    CLEANUP(result_free) struct result result = { 0 };

    result_fail(&result, OUTCOME_UNSENT, code, "%s", message);
    finish(e, result_message(&result, e->message, &e->keys));
}

static void on_late(void *context)
{
    struct errand *e = context;
    const char *advice = tree_get(e->order, "signIn.process")
                             ? tree_text(e->order, "signIn.advice")
                             : "check the network between the executor, that source and STS";
    AUTO_FREE char *message = xasprintf("the deadline passed before credentials came, starting from %s; %s",
                                        tree_text(e->order, "from"), advice);

    give_up(e, "DeadlineExceeded", message);
}

/* The planner has itself shown a Secret's keys to STS. Any others, such as a role's, it has never seen. */
static json_t *order_for(const json_t *message, struct error *err)
{
    const json_t *account = tree_get(message, "account");
    json_t *order = origin_find(account, err);

    if (!order)
        return NULL;
    bool known = tree_get(account, "credentials") && !tree_count(tree_get(order, "roles"));

    tree_put(order, "identify", json_boolean(!known && !tree_true(account, "unchecked")));
    tree_put(order, "region", json_incref(tree_get(message, "region")));
    tree_put(order, "endpoint", json_incref(tree_get(account, "endpoint")));
    return order;
}

static void seek_keys(struct errand *e)
{
    struct error err;

    json_decref(e->order);
    e->order = order_for(e->message, &err);
    if (!e->order) {
        give_up(e, tree_get(e->message, "account.credentials") ? "InvalidCredentialsFile" : "NoCredentials", err.text);
        return;
    }
    json_object_update(tree_get(e->order, "variant"), e->broker->variant);
    tree_put(e->message, "variant", json_incref(tree_get(e->order, "variant")));
    e->timer.fire = on_late;
    timer_start(&e->timer, max64(max64(tree_int(e->message, "deadline"), 0) - RESULT_MARGIN - clock_steady(), 0));
    keyring_get(e->broker->keyring, e->order, e->refusal ? &e->keys : NULL, &e->waiter);
}

/* A write of which any try may have been executed is "unknown", never "refused", and so is not sent again. */
static void on_result(void *context, json_t *result)
{
    struct errand *e = context;

    e->call = NULL;
    if (e->refusal || !tree_is(result, "outcome", "refused") || !text_among(tree_text(result, "code"), EXPIRED_CODES)) {
        finish(e, result);
        return;
    }
    e->refusal = result;
    seek_keys(e);
}

/* Paging writes into the message, and a second sending must start from the first page. */
static void send_call(struct errand *e, const struct credentials *keys)
{
    json_auto_t *message = tree_get(e->message, "paging") ? tree_copy(e->message) : json_incref(e->message);

    credentials_free(&e->keys);
    e->keys = credentials_copy(keys);
    e->call = call_start(e->broker->calls, message, keys, on_result, e);
}

static void on_keys(void *context, const struct grant *grant, const struct error *failure)
{
    struct errand *e = context;
    const char *expected = tree_true(e->order, "identify") ? tree_text(e->message, "accountId") : NULL;

    timer_stop(&e->timer);
    if (failure) {
        give_up(e, "NoCredentials", failure->text);
    } else if (expected && !text_equal(expected, grant->account)) {
        AUTO_FREE char *message = xasprintf("the call is for account %s, and the credentials from %s lead to account "
                                            "%s; restore them, and give every executor the same identity",
                                            expected, tree_text(e->order, "from"), grant->account);

        give_up(e, "WrongAccount", message);
    } else if (e->refusal && credentials_equal(&e->keys, &grant->keys)) {
        finish(e, TAKE(e->refusal));
    } else {
        tree_put(e->message, "keysExpire", grant->expiry ? json_integer(grant->expiry) : NULL);
        send_call(e, &grant->keys);
    }
}

/* A call that can go nowhere is not worth a fetch. */
static void on_begin(void *context)
{
    struct errand *e = context;
    CLEANUP(endpoint_free) struct endpoint endpoint = { 0 };
    struct error err;

    if (endpoint_resolve(&endpoint, e->message, &err) < 0)
        give_up(e, "InvalidEndpoint", err.text);
    else
        seek_keys(e);
}

void broker_start(struct broker *b, json_t *message)
{
    struct errand *e = xalloc(sizeof(*e));

    *e = (struct errand){ .broker = b, .message = json_incref(message) };
    e->timer = (struct timer){ .fire = on_begin, .context = e };
    e->waiter = (struct keyring_waiter){ .done = on_keys, .context = e };
    LIST_INSERT_HEAD(&b->errands, e, entry);
    timer_start(&e->timer, 0);
}

void broker_recall(struct broker *b, int64_t id)
{
    struct errand *e;

    LIST_FOREACH(e, &b->errands, entry)
    {
        if (tree_int(e->message, "id") != id)
            continue;
        tree_put(e->message, "recalled", json_true());
        call_withhold(e->call);
    }
}

void broker_end_waits(struct broker *b)
{
    for (struct errand *e = LIST_FIRST(&b->errands), *next; e; e = next) {
        next = LIST_NEXT(e, entry);
        if (tree_int(e->message, "wait"))
            give_up(e, "Draining", "the executor is stopping");
    }
}

void broker_cancel(struct broker *b)
{
    for (struct errand *e = LIST_FIRST(&b->errands), *next; e; e = next) {
        next = LIST_NEXT(e, entry);
        errand_free(e);
    }
}

bool broker_idle(const struct broker *b)
{
    return LIST_EMPTY(&b->errands);
}

struct broker *broker_new(const char *roots, json_t *variant, call_done *done, void *context)
{
    struct broker *b = xalloc(sizeof(*b));

    *b =
        (struct broker){ .calls = calls_new(roots), .variant = json_incref(variant), .done = done, .context = context };
    b->keyring = keyring_new(b->calls);
    return b;
}

void broker_free(struct broker *b)
{
    broker_cancel(b);
    keyring_free(b->keyring);
    calls_free(b->calls);
    json_decref(b->variant);
    free(b);
}
