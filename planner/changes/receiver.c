/* A receiver takes turns. Each begins by asking for the account, and then makes at most one call: it deletes the events
 * that it last heard, or else receives. */
#include "planner/changes/receiver.h"

#include "common/engine/call.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "common/util/queue_address.h"
#include "planner/step/explain.h"

#define LONGEST_WAIT (20 * SECOND) /* SQS's limit */
/* How long a message that we leave stays out of sight. A pause leaves them all, and can last for hours. */
#define HIDDEN (30 * SECOND)
#define HIDDEN_IN_PAUSE (10 * MINUTE)
/* From one receive to the next. The first bounds what a flood can cost, and the second a server that does not wait. */
#define SHORTEST_ROUND INT64_C(50)
#define SHORTEST_EMPTY_ROUND SECOND
#define LONGEST_BACKOFF (5 * MINUTE)
#define PROOF_LIFE (5 * MINUTE)
/* A poll holds a connection that no executor's capacity counts, so tenants cannot have any number. */
enum { MOST_MESSAGES = 10, MOST_POLLERS = 256 };
/* Large messages put the next receive off, so that reading them takes little of the loop. */
enum { BYTES_A_MILLISECOND = 2048 };

static const struct service sqs = { .name = "sqs", .protocol = "json", .version = "AmazonSQS", .json = "1.0" };

struct receiver {
    LIST_ENTRY(receiver) entry;
    struct receivers *receivers;
    const struct api_type *type;
    char *key; /* of the ProviderConfig */
    struct queue_address address;
    char *flaw;   /* why there is no @address */
    char *source; /* its key among the pollers, once the endpoint is known */
    struct timer turn;
    bool busy, closed;
    json_t *call;
    json_t *receipts;  /* of the events to delete, as SQS takes them */
    int64_t next;      /* the earliest time for a receive */
    int64_t proved_at; /* when its own credentials last read the queue, or 0 if they have not, or have failed since */
    int64_t failures;
    char *unread, *undeleted; /* why the last such call failed */
    bool renewed;             /* its credentials may have changed since its last receive */
    bool met_foreign;
};

static const char *name_of(const struct receiver *r)
{
    return r->key + strlen(r->type->id) + 1;
}

static void tell(const struct receiver *r, json_t *event)
{
    const struct accounts *accounts = r->receivers->accounts;
    const struct entry *entry = object_cache_find(accounts->cache, r->key);
    json_auto_t *config = entry ? compressed_text_load(entry->text) : NULL, *owned = event;
    bool warning = tree_is(event, "type", "Warning");

    log_write(warning ? LEVEL_WARN : LEVEL_INFO, warning ? "trouble with the change queue" : "reading the change queue",
              "kind", r->type->id, "name", name_of(r), "queue", r->address.arn, "error",
              warning ? tree_text(event, "message") : NULL, NULL);
    if (config)
        kube_event(accounts->kube, r->type->id, config, event);
}

static void warn(const struct receiver *r, const char *message)
{
    tell(r, json_pack("{s:s, s:s, s:o}", "type", "Warning", "reason", "CannotUseChangeQueue", "message",
                      tree_sprintf("%s", message)));
}

/* Sets @known to @problem, which may be NULL, and warns of one that is new. */
static void note_problem(const struct receiver *r, char **known, const char *problem)
{
    if (problem && !text_equal(*known, problem))
        warn(r, problem);
    free(*known);
    *known = xstrdup(problem);
}

/* Lets another receiver of the queue take over. */
static void stop_polling(const struct receiver *r)
{
    struct receiver *other;

    if (map_get(&r->receivers->pollers, r->source) != r)
        return;
    map_remove(&r->receivers->pollers, r->source);
    LIST_FOREACH(other, &r->receivers->all, entry)
    if (other != r && !other->busy && !other->unread && text_equal(other->source, r->source))
        timer_start(&other->turn, 0);
}

static void receiver_free(struct receiver *r)
{
    LIST_REMOVE(r, entry);
    timer_stop(&r->turn);
    queue_address_free(&r->address);
    json_decref(r->call);
    json_decref(r->receipts);
    free(r->key);
    free(r->flaw);
    free(r->source);
    free(r->unread);
    free(r->undeleted);
    free(r);
}

static void end_turn(struct receiver *r, int64_t delay)
{
    r->busy = false;
    json_decref(TAKE(r->call));
    if (r->closed)
        receiver_free(r);
    else
        timer_start(&r->turn, max64(delay, 0));
}

static void fail(struct receiver *r, const char *problem)
{
    if (!r->closed)
        note_problem(r, &r->unread, problem);
    r->proved_at = 0;
    stop_polling(r);
    end_turn(r, jitter(backoff(SECOND, LONGEST_BACKOFF, r->failures++)));
}

/* Takes @params. */
static void prepare_call(struct receiver *r, const char *action, json_t *params)
{
    const struct op op = { action, .flags = OP_IDEMPOTENT, .service = &sqs };
    json_auto_t *owned = params;
    struct error err;

    tree_put_text(params, "QueueUrl", r->address.url);
    r->call = call_build(&op, params, &(struct scope){ .region = r->address.region }, &err);
}

static void on_deleted(void *context, json_t *result)
{
    struct receiver *r = context;
    AUTO_FREE char *problem = NULL;

    if (tree_get(result, "tree.Failed.0"))
        problem = xasprintf("DeleteMessageBatch left a message: %s",
                            text_or(tree_text(result, "tree.Failed.0.Code"), "SQS gave no reason"));
    else if (!tree_is(result, "outcome", "ok") && !tree_is(result, "code", "Paused"))
        problem = explain_result(r->call, result);
    if (!r->closed)
        note_problem(r, &r->undeleted, problem);
    end_turn(r, r->next - clock_steady());
}

static void delete_heard(struct receiver *r, json_t *account)
{
    struct dispatch *dispatch = r->receivers->accounts->dispatch;

    prepare_call(r, "DeleteMessageBatch", json_pack("{s:o}", "Entries", TAKE(r->receipts)));
    tree_put(r->call, "write", json_true());
    tree_put(r->call, "deadline", json_integer(clock_wall() + dispatch->call_timeout));
    dispatch_call(dispatch, r->call, account, true, on_deleted, r);
}

static void hear(struct receiver *r, const json_t *message)
{
    const json_t *body = tree_get(message, "Body");
    CLEANUP(event_free) struct event event;

    event_read(&event, text_or(json_string_value(body), ""), json_string_length(body));
    r->receivers->heard(r->receivers->context, r->source, &event);
    r->next += (int64_t)(json_string_length(body) / BYTES_A_MILLISECOND);
    if (event.sort == EVENT_FOREIGN && !r->met_foreign && !r->closed)
        warn(r, "the queue has messages that are not CloudTrail's events as EventBridge sends them, and those are left "
                "in it: check that the annotation names the right queue, and that the rule's target has no input");
    r->met_foreign = r->met_foreign || event.sort == EVENT_FOREIGN;
    if (event.sort == EVENT_FOREIGN || !tree_text(message, "ReceiptHandle"))
        return;
    if (!r->receipts)
        r->receipts = json_array();
    json_array_append_new(r->receipts, json_pack("{s:o, s:O}", "Id", tree_sprintf("%zu", json_array_size(r->receipts)),
                                                 "ReceiptHandle", tree_get(message, "ReceiptHandle")));
}

static void on_received(void *context, json_t *result)
{
    struct receiver *r = context;
    json_t *messages = tree_get(result, "tree.Messages");

    if (!kube_usable(r->receivers->accounts->kube)) {
        end_turn(r, 0);
        return;
    }
    if (!tree_is(result, "outcome", "ok")) {
        AUTO_FREE char *problem = explain_result(r->call, result);

        fail(r, problem);
        return;
    }
    if (!r->proved_at && !r->closed)
        tell(r, json_pack("{s:s, s:s, s:o}", "type", "Normal", "reason", "ReadingChangeQueue", "message",
                          tree_sprintf("Events are taken from %s", r->address.arn)));
    note_problem(r, &r->unread, NULL);
    r->failures = 0;
    r->proved_at = clock_steady();
    for (size_t i = 0; i < json_array_size(messages) && i < MOST_MESSAGES; i++)
        hear(r, json_array_get(messages, i));
    if (!json_array_size(messages) && tree_int(r->call, "wait"))
        r->next += SHORTEST_EMPTY_ROUND - SHORTEST_ROUND;
    end_turn(r, r->receipts ? 0 : r->next - clock_steady());
}

static void receive(struct receiver *r, json_t *account, int64_t wait, bool frozen)
{
    prepare_call(r, "ReceiveMessage",
                 json_pack("{s:i, s:I, s:I}", "MaxNumberOfMessages", MOST_MESSAGES, "WaitTimeSeconds",
                           (json_int_t)(wait / SECOND), "VisibilityTimeout",
                           (json_int_t)((frozen ? HIDDEN_IN_PAUSE : HIDDEN) / SECOND)));
    tree_put(r->call, "wait", wait ? json_integer(wait) : NULL);
    r->next = clock_steady() + SHORTEST_ROUND;
    r->renewed = false;
    dispatch_call(r->receivers->accounts->dispatch, r->call, account, true, on_received, r);
}

/* Two ProviderConfigs with different endpoints may mean different queues by one ARN. */
static void follow_endpoint(struct receiver *r, const json_t *account)
{
    AUTO_FREE char *source = xasprintf("%s %s", r->address.arn, tree_digest(tree_get(account, "access.endpoint")).text);

    if (text_equal(source, r->source))
        return;
    stop_polling(r);
    json_decref(TAKE(r->receipts));
    free(r->source);
    r->source = TAKE(source);
    r->proved_at = 0;
}

/* Another receiver polls. A tenant's shows now and then that it could too. */
static void stand_by(struct receiver *r, json_t *account, bool frozen)
{
    if (r->type->namespaced && (!r->proved_at || r->renewed || clock_steady() - r->proved_at >= PROOF_LIFE)) {
        receive(r, account, 0, frozen);
        return;
    }
    note_problem(r, &r->unread, NULL);
    note_problem(r, &r->undeleted, NULL);
    end_turn(r, PROOF_LIFE);
}

/* A receiver becomes the poller only after a receive that does not wait has shown that it can read the queue. */
static void take_turn(struct receiver *r, json_t *account, bool frozen)
{
    struct map *pollers = &r->receivers->pollers;
    const struct receiver *poller = map_get(pollers, r->source);

    if (r->receipts && frozen) {
        json_decref(TAKE(r->receipts));
        end_turn(r, r->next - clock_steady());
    } else if (r->receipts) {
        delete_heard(r, account);
    } else if (poller && poller != r) {
        stand_by(r, account, frozen);
    } else if (!poller && r->type->namespaced && map_size(pollers) >= MOST_POLLERS) {
        fail(r, "trimtab reads as many queues as it can, and takes on no further one for a namespace: share one");
    } else if (!r->proved_at) {
        receive(r, account, 0, frozen);
    } else {
        map_put(pollers, r->source, r);
        receive(r, account, LONGEST_WAIT, frozen);
    }
}

/* Credentials that are "stale" serve only to finish deletes. */
static void on_account(void *context, json_t *answer, json_t *account)
{
    struct receiver *r = context;
    const char *problem = text_or(tree_text(answer, "error"), tree_text(answer, "stale"));

    if (r->closed) {
        end_turn(r, 0);
    } else if (problem) {
        fail(r, problem);
    } else {
        follow_endpoint(r, account);
        take_turn(r, account, tree_true(answer, "frozen"));
    }
}

static void on_turn(void *context)
{
    struct receiver *r = context;
    struct accounts *accounts = r->receivers->accounts;

    if (!kube_usable(accounts->kube) || !map_size(&accounts->dispatch->executors))
        return;
    if (r->flaw) {
        note_problem(r, &r->unread, r->flaw);
        return;
    }
    r->busy = true;
    accounts_get(accounts, r->type, name_of(r), r->address.region, on_account, r);
}

struct receiver *receiver_open(struct receivers *receivers, const struct entry *config, const char *queue)
{
    struct receiver *r = xalloc(sizeof(*r));
    struct error err;

    *r = (struct receiver){ .receivers = receivers,
                            .type = config->type_cache->type,
                            .key = xstrdup(config->key),
                            .turn = { .fire = on_turn, .context = r } };
    if (queue_address_read(&r->address, queue, &err) < 0)
        r->flaw = xasprintf("the annotation " ANNOTATION_CHANGE_QUEUE " cannot be used: %s", err.text);
    LIST_INSERT_HEAD(&receivers->all, r, entry);
    timer_start(&r->turn, 0);
    return r;
}

void receiver_close(struct receiver *r)
{
    stop_polling(r);
    r->closed = true;
    if (!r->busy)
        receiver_free(r);
}

void receiver_renew(struct receiver *r)
{
    r->failures = 0;
    r->renewed = true;
    if (!r->busy)
        timer_start(&r->turn, 0);
}

bool receiver_shares(const struct receiver *r, const char *source)
{
    return text_is(r->source, source) && (r->proved_at || !r->type->namespaced);
}

bool receiver_is_failing(const struct receiver *r)
{
    return r->unread || r->undeleted;
}

void receivers_resume(struct receivers *receivers)
{
    struct receiver *r;

    LIST_FOREACH(r, &receivers->all, entry)
    if (!r->busy && !timer_running(&r->turn))
        timer_start(&r->turn, 0);
}

void receivers_close(struct receivers *receivers)
{
    for (struct receiver *r = LIST_FIRST(&receivers->all), *next; r; r = next) {
        next = LIST_NEXT(r, entry);
        receiver_free(r);
    }
    map_clear(&receivers->pollers, NULL);
}
