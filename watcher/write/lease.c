#include "watcher/write/lease.h"

#include "common/ipc/loop.h"
#include "common/schema/handover.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "watcher/client/path.h"
#include "watcher/client/strip_object.h"

#define LEASE_GROUP "coordination.k8s.io"
#define DURATION (30 * SECOND)
#define AUTHORITY (25 * SECOND)
#define RENEWAL (5 * SECOND)
#define STANDBY_POLL (2 * SECOND)
#define RETRY SECOND
#define CALL_TIMEOUT (8 * SECOND)

struct lease {
    struct api *api;
    char *holder, *namespace, *name, *collection;
    char *presence;                /* as its annotation is to be, or NULL */
    bool news;                     /* that has changed since the last write began */
    json_t *record;                /* as last read or written */
    int64_t seen_since;            /* when the record last changed */
    bool current;                  /* our last call wrote the record, so the next renewal need not read it */
    bool deleted;                  /* the record has since been deleted */
    int64_t started, started_wall; /* of the write in flight */
    int64_t until;
    long reported; /* the status of the failure that was logged last, or 200 */
    struct api_call *call;
    struct timer next, expiry;
    void (*changed)(void *context);
    void (*released)(void *context);
    void *context;
};

int64_t lease_until(const struct lease *lease)
{
    return timer_running(&lease->expiry) && clock_steady() < lease->expiry.due ? lease->until : 0;
}

static void lose(void *context)
{
    struct lease *lease = context;

    timer_stop(&lease->expiry);
    if (!lease->until)
        return;
    lease->until = 0;
    log_warn("no longer leading", "holder", lease->holder);
    lease->changed(lease->context);
}

static void fail(struct lease *lease, const struct api_reply *reply)
{
    const char *advice = reply->status == 403   ? "RBAC must let trimtab get, create and update Leases"
                         : reply->status == 404 ? "create the namespace, or name another in POD_NAMESPACE"
                                                : NULL;

    if (reply->status != lease->reported && reply->status != 409)
        log_warn("cannot hold the Lease", "namespace", lease->namespace, "error", reply->message, "advice", advice);
    lease->reported = reply->status;
    if (lease->released && reply->status != 409)
        lease->released(lease->context);
    else
        timer_start(&lease->next, reply->status == 409 ? RETRY / 10 : max64(RETRY, reply->retry_after));
}

static void remember(struct lease *lease, json_t *record)
{
    const char *version = tree_text(record, "metadata.resourceVersion");

    if (!tree_is(lease->record, "metadata.resourceVersion", version))
        lease->seen_since = clock_steady();
    json_decref(lease->record);
    lease->record = json_incref(record);
    lease->deleted = false;
}

static void on_written(void *context, const struct api_reply *reply)
{
    struct lease *lease = context;

    lease->call = NULL;
    lease->current = !reply->message;
    if (reply->message) {
        fail(lease, reply);
        return;
    }
    if (lease->released) {
        log_info("released the Lease");
        lease->released(lease->context);
        return;
    }
    int64_t spent = clock_steady() - lease->started;

    remember(lease, reply->body);
    if (!lease->until)
        log_info("leading", "holder", lease->holder, "namespace", lease->namespace);
    lease->reported = 200;
    lease->until = lease->started_wall + AUTHORITY;
    timer_start(&lease->expiry, AUTHORITY - spent);
    timer_start(&lease->next, lease->news ? 0 : RENEWAL - spent);
    lease->changed(lease->context);
}

static void put_entry(json_t *record, const char *path, const char *key, const char *text)
{
    if (!tree_get(record, path))
        tree_put(record, path, json_object());
    json_object_set_new(tree_get(record, path), key, json_string(text));
}

static json_t *next_record(const struct lease *lease, const json_t *present)
{
    json_t *record = present ? tree_copy(present)
                             : json_pack("{s:s, s:s, s:{s:s}}", "apiVersion", LEASE_GROUP "/v1", "kind", "Lease",
                                         "metadata", "name", lease->name);
    struct stamp now = clock_format(lease->started_wall, 6);

    if (!tree_is(record, "spec.holderIdentity", lease->holder)) {
        tree_put_text(record, "spec.acquireTime", now.text);
        tree_put(record, "spec.leaseTransitions",
                 json_integer(tree_int(record, "spec.leaseTransitions") + (present != NULL)));
    }
    tree_put_text(record, "spec.holderIdentity", lease->released ? NULL : lease->holder);
    tree_put_text(record, "spec.renewTime", now.text);
    tree_put(record, "spec.leaseDurationSeconds", json_integer(DURATION / SECOND));
    put_entry(record, "metadata.labels", LABEL_LEASE, "true");
    if (lease->presence)
        put_entry(record, "metadata.annotations", ANNOTATION_PRESENCE, lease->presence);
    return record;
}

/* The record carries its resourceVersion, so of two groups that write at once only one succeeds. */
static void write_record(struct lease *lease)
{
    const json_t *present = lease->deleted ? NULL : lease->record;
    AUTO_FREE char *path = xasprintf("%s%s%s?fieldManager=" FIELD_MANAGER, lease->collection, present ? "/" : "",
                                     present ? lease->name : "");

    lease->news = false;
    lease->started = clock_steady();
    lease->started_wall = clock_wall();
    json_auto_t *record = next_record(lease, present);

    lease->call = api_start(lease->api, &(struct api_request){ .method = present ? "PUT" : "POST",
                                                               .path = path,
                                                               .body = record,
                                                               .timeout = CALL_TIMEOUT,
                                                               .done = on_written,
                                                               .context = lease });
}

/* A holder does not know at once that its Lease was deleted, so a deleted Lease runs out like any other. */
static void compete(struct lease *lease)
{
    const char *holder = tree_text(lease->record, "spec.holderIdentity");
    int64_t duration = min64(tree_int(lease->record, "spec.leaseDurationSeconds"), INT32_MAX) * SECOND;
    int64_t left = lease->seen_since + (duration > 0 ? duration : DURATION) - clock_steady();
    bool ours = text_equal(holder, lease->holder);

    if (!ours)
        lose(lease);
    if (lease->released && (!ours || lease->deleted))
        lease->released(lease->context);
    else if (ours || text_empty(holder) || left <= 0)
        write_record(lease);
    else
        timer_start(&lease->next, min64(left, STANDBY_POLL));
}

static void on_read(void *context, const struct api_reply *reply)
{
    struct lease *lease = context;
    const char *holder = tree_text(reply->body, "spec.holderIdentity");

    lease->call = NULL;
    if (reply->message && reply->status != 404) {
        fail(lease, reply);
        return;
    }
    if (!text_empty(holder) && !text_equal(holder, lease->holder) &&
        !tree_is(lease->record, "spec.holderIdentity", holder))
        log_info("standing by", "holder", holder, "namespace", lease->namespace);
    if (!reply->message) {
        remember(lease, reply->body);
    } else if (!lease->deleted) {
        lease->deleted = true;
        lease->seen_since = clock_steady();
    }
    compete(lease);
}

static void on_next(void *context)
{
    struct lease *lease = context;
    AUTO_FREE char *path = xasprintf("%s/%s", lease->collection, lease->name);

    if (lease->current)
        write_record(lease);
    else
        lease->call = api_start(
            lease->api,
            &(struct api_request){ .path = path, .timeout = CALL_TIMEOUT, .done = on_read, .context = lease });
}

void lease_announce(struct lease *lease, const json_t *facts)
{
    json_auto_t *signed_facts = tree_copy(facts);

    tree_put_text(signed_facts, "holder", lease->holder);
    AUTO_FREE char *presence = tree_dump(signed_facts);

    if (text_equal(presence, lease->presence))
        return;
    free(lease->presence);
    lease->presence = TAKE(presence);
    lease->news = true;
    if (lease->current && !lease->call && !lease->released)
        timer_start(&lease->next, 0);
}

void lease_release(struct lease *lease, void (*released)(void *context))
{
    bool may_hold = lease->call || tree_is(lease->record, "spec.holderIdentity", lease->holder);

    api_cancel(TAKE(lease->call));
    timer_stop(&lease->next);
    timer_stop(&lease->expiry);
    lease->until = 0;
    lease->released = released;
    if (may_hold)
        on_next(lease);
    else
        released(lease->context);
}

struct lease *lease_new(struct api *api, const char *namespace, const char *name, const char *holder,
                        void (*changed)(void *context), void *context, struct error *err)
{
    char *collection = path_build(LEASE_GROUP, "v1", namespace, "leases", NULL);

    if (!collection) {
        error_format(err, ERR_INVALID, "\"%s\" cannot be the name of the Lease's namespace", namespace);
        return NULL;
    }
    struct lease *lease = xalloc(sizeof(*lease));

    *lease = (struct lease){
        .api = api,
        .holder = text_valid(holder, SIZE_MAX),
        .namespace = xstrdup(namespace),
        .name = xstrdup(name),
        .collection = collection,
        .reported = 200,
        .next = { .fire = on_next, .context = lease },
        .expiry = { .fire = lose, .context = lease },
        .changed = changed,
        .context = context,
    };
    timer_start(&lease->next, 0);
    return lease;
}

void lease_free(struct lease *lease)
{
    if (!lease)
        return;
    api_cancel(lease->call);
    timer_stop(&lease->next);
    timer_stop(&lease->expiry);
    json_decref(lease->record);
    free(lease->presence);
    free(lease->holder);
    free(lease->namespace);
    free(lease->name);
    free(lease->collection);
    free(lease);
}
