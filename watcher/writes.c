#include "watcher/writes.h"

#include "common/clock.h"
#include "common/log.h"
#include "common/loop.h"
#include "watcher/request.h"
#include "watcher/slim.h"

#include <sys/queue.h>

#define WRITE_TIMEOUT (20 * SECOND)
/* Chores, which are events and usages, wait for a lull of this length, unless they grow old or many. */
#define LULL INT64_C(150)
#define LONGEST_CHORE_WAIT (10 * SECOND)
enum { SLOTS = 8, CHORE_SLOTS = 2, WAITING_WRITES = 50000, WAITING_EVENTS = 1000 };

struct waiting {
    STAILQ_ENTRY(waiting) entry;
    int64_t since;
    char *message;
};

struct queue {
    STAILQ_HEAD(, waiting) items;
    size_t length;
};

struct slot {
    struct writes *writes;
    struct api_call *call; /* NULL while the slot is free */
    json_t *id;            /* NULL for an event */
    const struct api_type *type;
};

struct writes {
    struct api *api;
    const struct lease *lease;
    struct peer *planner;
    struct queue waiting, chores;
    struct timer lull;
    int64_t busy; /* when a write that is no chore last began */
    struct slot slots[SLOTS];
    long event_status; /* of the last event */
};

static void queue_push(struct queue *queue, const json_t *message)
{
    struct waiting *item = xalloc(sizeof(*item));

    item->since = clock_steady();
    item->message = tree_dump(message);
    STAILQ_INSERT_TAIL(&queue->items, item, entry);
    queue->length++;
}

static json_t *queue_shift(struct queue *queue)
{
    AUTO_FREE struct waiting *item = STAILQ_FIRST(&queue->items);
    AUTO_FREE char *message = item->message;

    STAILQ_REMOVE_HEAD(&queue->items, entry);
    queue->length--;
    return tree_load(message);
}

static void answer(struct writes *writes, json_t *id, long status, const char *message, json_t *object)
{
    link_send(
        writes->planner, "write.done",
        json_pack("{s:O*, s:i, s:s*, s:O*}", "id", id, "status", (int)status, "message", message, "object", object));
}

static void fill_slots(struct writes *writes);

static void on_reply(void *context, const struct api_reply *reply)
{
    struct slot *slot = context;
    struct writes *writes = slot->writes;
    json_auto_t *id = TAKE(slot->id);
    json_t *object =
        !reply->message && slot->type && tree_is(reply->body, "kind", slot->type->name) ? reply->body : NULL;

    slot->call = NULL;
    if (object)
        slim_object(slot->type->kind, object);
    if (id) {
        answer(writes, id, reply->status, reply->message, object);
    } else {
        if (reply->message && reply->status != writes->event_status)
            log_warn("cannot record events", "error", reply->message);
        writes->event_status = reply->status;
    }
    fill_slots(writes);
}

static const char *forbidden(void *context)
{
    const struct slot *slot = context;

    return lease_until(slot->writes->lease) ? NULL : "this group does not hold the Lease";
}

static void start(struct slot *slot, const struct request *request, json_t *id)
{
    log_debug("writing to Kubernetes", "method", request->method, "path", request->path);
    slot->id = json_incref(id);
    slot->type = request->type;
    slot->call = api_start(slot->writes->api,
                           &(struct api_request){ .method = request->method,
                                                  .path = request->path,
                                                  .body = request->body,
                                                  .content_type = request->content_type,
                                                  .timeout = WRITE_TIMEOUT,
                                                  .forbidden = forbidden,
                                                  .unread = !id || (request->type && request->type->role == TYPE_USAGE),
                                                  .done = on_reply,
                                                  .context = slot });
}

static void start_write(struct slot *slot, const json_t *write)
{
    CLEANUP(request_clear) struct request request = { 0 };
    struct error err;

    if (request_for_write(&request, write, &err) < 0)
        answer(slot->writes, tree_get(write, "id"), 0, err.text, NULL);
    else
        start(slot, &request, tree_get(write, "id"));
}

static void start_event(struct slot *slot, const json_t *event)
{
    CLEANUP(request_clear) struct request request = { 0 };
    struct error err;

    if (request_for_event(&request, event, &err) < 0)
        log_warn("dropped an event", "error", err.text);
    else
        start(slot, &request, NULL);
}

static void start_next(struct slot *slot, struct queue *queue)
{
    json_auto_t *message = queue_shift(queue);

    (tree_get(message, "id") ? start_write : start_event)(slot, message);
}

static bool chores_are_due(struct writes *writes)
{
    const struct waiting *oldest = STAILQ_FIRST(&writes->chores.items);
    int64_t wait = oldest ? min64(writes->busy + LULL, oldest->since + LONGEST_CHORE_WAIT) - clock_steady() : 0;

    if (wait > 0)
        timer_start(&writes->lull, wait);
    return oldest && (wait <= 0 || writes->chores.length > WAITING_EVENTS / 2);
}

/* Chores have the first slots to themselves once they are due, so that neither sort can starve the other. */
static void fill_slots(struct writes *writes)
{
    for (size_t i = 0; i < SLOTS; i++) {
        struct slot *slot = &writes->slots[i];

        while (!slot->call && i < CHORE_SLOTS && chores_are_due(writes))
            start_next(slot, &writes->chores);
        while (!slot->call && writes->waiting.length) {
            writes->busy = clock_steady();
            start_next(slot, &writes->waiting);
        }
    }
}

static void on_lull(void *context)
{
    fill_slots(context);
}

void writes_add(struct writes *writes, const json_t *write)
{
    for (size_t i = SLOTS; i-- > 0 && !writes->waiting.length && !tree_true(write, "chore");) {
        if (writes->slots[i].call)
            continue;
        writes->busy = clock_steady();
        start_write(&writes->slots[i], write);
        return;
    }
    if (writes->waiting.length < WAITING_WRITES)
        queue_push(tree_true(write, "chore") ? &writes->chores : &writes->waiting, write);
    else
        answer(writes, tree_get(write, "id"), 0, "too many writes are waiting for the API server", NULL);
    fill_slots(writes);
}

void writes_add_event(struct writes *writes, const json_t *event)
{
    if (writes->chores.length < WAITING_EVENTS)
        queue_push(&writes->chores, event);
    fill_slots(writes);
}

struct writes *writes_new(struct api *api, const struct lease *lease, struct peer *planner)
{
    struct writes *writes = xalloc(sizeof(*writes));

    *writes = (struct writes){ .api = api, .lease = lease, .planner = planner, .lull = { on_lull, writes } };
    STAILQ_INIT(&writes->waiting.items);
    STAILQ_INIT(&writes->chores.items);
    for (size_t i = 0; i < SLOTS; i++)
        writes->slots[i].writes = writes;
    return writes;
}

void writes_free(struct writes *writes)
{
    if (!writes)
        return;
    for (size_t i = 0; i < SLOTS; i++) {
        api_cancel(writes->slots[i].call);
        json_decref(writes->slots[i].id);
    }
    timer_stop(&writes->lull);
    while (writes->waiting.length)
        json_decref(queue_shift(&writes->waiting));
    while (writes->chores.length)
        json_decref(queue_shift(&writes->chores));
    free(writes);
}
