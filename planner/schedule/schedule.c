#include "planner/schedule/schedule.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "planner/schedule/claims.h"
#include "planner/schedule/driver.h"
#include "planner/schedule/timings.h"

/* Passes hold parsed replies, so their number bounds memory. Polls leave room for edits. */
enum { MOST_PASSES = 512, MOST_WHILE_POLLING = 400, POLL_STEPS_A_ROUND = 4 };
/* A pass also holds trees of its object, up to fifteen times the object's size. Large objects therefore take turns. */
enum { LARGE = 12 * 1024, MOST_LOAD = 3 * 1024 * 1024 };
/* Kinds are listed in a burst, and one sweep of the journal serves them all. */
#define SWEEP_AFTER SECOND

static void enqueue(struct resource *r, bool urgent)
{
    struct planner *p = r->planner;

    r->dirty = true;
    if (r->driver && urgent)
        driver_hurry(r->driver);
    if (r->driver)
        return;
    timer_stop(&r->timer);
    if (urgent)
        map_remove(&r->queue->routine, r->uid);
    if (!map_get(&r->queue->urgent, r->uid))
        map_put(urgent ? &r->queue->urgent : &r->queue->routine, r->uid, r);
    planner_resume(p);
}

static void dequeue(struct resource *r)
{
    map_remove(&r->queue->urgent, r->uid);
    map_remove(&r->queue->routine, r->uid);
    map_remove(&r->planner->heavy->urgent, r->uid);
    map_remove(&r->planner->heavy->routine, r->uid);
}

void resource_wake(struct resource *r, bool renew)
{
    r->renewed = r->renewed || renew;
    enqueue(r, true);
}

void resource_read_again(struct resource *r, bool urgent)
{
    r->suspect = r->driver != NULL;
    r->pressing = r->driver && (r->pressing || urgent);
    if (urgent || !r->driver)
        enqueue(r, urgent);
}

static void on_timer(void *context)
{
    struct resource *r = context;

    enqueue(r, !r->polling);
}

static void on_claim_changed(struct resource *r)
{
    resource_wake(r, true);
}

static void resource_free(struct resource *r)
{
    driver_free(r->driver);
    free(r->uid);
    free(r->memory);
    free(r->links);
    json_decref(r->blame);
    fair_queue_leave(&r->planner->queues, r->queue);
    free(r);
}

static void on_pass_ended(struct resource *r, int64_t wake, int64_t poll)
{
    struct planner *p = r->planner;
    int64_t now = clock_wall();
    int64_t next_poll = poll ? now + poll - (max64(now - p->started, 0) % poll) : INT64_MAX;

    map_remove(&p->running, r->uid);
    r->queue->running--;
    p->load -= r->load;
    planner_resume(p);
    r->polling = !wake || next_poll < wake;
    if (!r->entry)
        resource_free(r);
    else if (r->dirty || r->suspect)
        enqueue(r, r->dirty || r->pressing);
    else if (wake || poll)
        timer_start(&r->timer, (r->polling ? next_poll : wake) - now);
}

/* Returns whether it took a resource from @queue. */
static bool start_one(struct planner *p, struct fair_queue *queue, bool urgent)
{
    int64_t vacant = (urgent ? MOST_PASSES : MOST_WHILE_POLLING) - (int64_t)map_size(&p->running);
    bool admitted = fair_queue_admits(queue->running, vacant) && (queue != p->heavy || p->load < MOST_LOAD);
    struct resource *r = admitted ? map_shift(urgent ? &queue->urgent : &queue->routine) : NULL;

    /* An object whose kind is not fully listed stays dirty, and resources_listed queues it again. */
    if (!r || !r->entry->type_cache->whole)
        return r != NULL;
    if (r->entry->size > LARGE && p->load >= MOST_LOAD) {
        map_put(urgent ? &p->heavy->urgent : &p->heavy->routine, r->uid, r);
        return true;
    }
    dequeue(r);
    r->suspect = r->pressing = false;
    map_put(&p->running, r->uid, r);
    r->queue->running++;
    r->load = r->entry->size > LARGE ? r->entry->size : 0;
    p->load += r->load;
    driver_start(r, urgent, on_pass_ended);
    return true;
}

static void start_in_turn(struct planner *p, bool urgent)
{
    struct fair_queue *queue;

    for (bool more = true; more;) {
        more = false;
        MAP_EACH(queue, &p->queues)
            more = start_one(p, queue, urgent) || more;
    }
}

static void pump(void *context)
{
    struct planner *p = context;
    const struct resource *r;

    if (p->draining) {
        MAP_EACH(r, &p->running)
            if (r->driver->written)
                return;
        loop_exit(0);
    } else if (kube_usable(&p->kube) && map_size(&p->dispatch.executors)) {
        start_in_turn(p, true);
        start_in_turn(p, false);
    }
    for (int i = 0; i < POLL_STEPS_A_ROUND && map_size(&p->resumed); i++)
        timer_start(map_shift(&p->resumed), 0);
    if (map_size(&p->resumed))
        planner_resume(p);
}

/* Drops from the journal the objects that went while nobody was watching. */
static void sweep(void *context)
{
    struct planner *p = context;
    struct map kinds = { 0 }, live = { 0 };
    struct type_cache *type_cache;
    struct entry *entry;

    MAP_EACH(type_cache, &p->cache.types) {
        if (!type_cache->whole || type_cache->type->role != TYPE_MANAGED)
            continue;
        map_put(&kinds, type_cache->type->id, type_cache);
        MAP_EACH(entry, &type_cache->entries)
            map_put(&live, entry->uid, entry);
    }
    journal_sweep(p->journal, &kinds, &live);
    map_clear(&kinds, NULL);
    map_clear(&live, NULL);
}

void schedule_init(struct planner *p)
{
    p->pump = (struct timer){ .fire = pump, .context = p };
    p->sweep = (struct timer){ .fire = sweep, .context = p };
    p->claim_changed = on_claim_changed;
    p->started = clock_wall();
    p->heavy = fair_queue_join(&p->queues, "", NULL);
}

static bool looks_settled(const json_t *object)
{
    const json_t *synced = object_condition(object, "Synced");
    int64_t generation = tree_int(synced, "observedGeneration");

    return !object_deleting(object) && tree_is(synced, "status", "True") &&
           tree_is(object_condition(object, "Ready"), "status", "True") &&
           (!generation || generation == tree_int(object, "metadata.generation"));
}

static void take_digests(struct resource *r, json_t *object)
{
    json_t *metadata = tree_get(object, "metadata");
    json_auto_t *parts = json_pack(
        "[O?, s?, s?, s?]", tree_get(metadata, "generation"), object_annotation(object, "trimtab/replace"),
        object_annotation(object, "trimtab/adopt"), object_annotation(object, "crossplane.io/reconcile-requested-at"));

    timings_observe(r, object);
    r->settled = looks_settled(object);
    r->cause = tree_digest(parts);
    json_array_append_new(parts, json_pack("[O?, O?, O?]", tree_get(metadata, "annotations"),
                                           tree_get(metadata, "finalizers"), tree_get(metadata, "deletionTimestamp")));
    r->shape = tree_digest(parts);
}

void resource_written(struct resource *r, json_t *object)
{
    bool newest = r->entry && object && object_cache_written(r->entry, object);

    r->writing = false;
    if (r->entry && text_equal(object_uid(object), r->uid))
        take_digests(r, object);
    if (r->entry && r->overheard) {
        json_auto_t *present = newest ? json_incref(object) : compressed_text_load(r->entry->text);

        resource_changed(r->planner, r->entry, present);
    }
}

static void choose_queue(struct resource *r, const json_t *object)
{
    AUTO_FREE char *config =
        registry_config_key(r->type, object_namespace(object), tree_get(object, "spec.providerConfigRef"));
    struct fair_queue *old = r->queue;
    struct fair_queue *queue =
        fair_queue_join(&r->planner->queues, config, tree_text(object, "spec.forProvider.region"));

    if (old && old != queue) {
        dequeue(r);
        old->running -= r->driver != NULL;
        queue->running += r->driver != NULL;
    }
    r->queue = queue;
    fair_queue_leave(&r->planner->queues, old);
}

void resource_changed(struct planner *p, struct entry *entry, json_t *object)
{
    struct resource *r = entry->owner;
    bool first = !r;

    if (first) {
        r = entry->owner = xalloc(sizeof(*r));
        *r = (struct resource){ .planner = p,
                                .type = entry->type_cache->type,
                                .uid = xstrdup(entry->uid),
                                .entry = entry,
                                .timer = { .fire = on_timer, .context = r } };
    }
    /* The watch may bring our own write ahead of its answer, and it would pass for somebody's edit. */
    r->overheard = r->writing;
    if (r->overheard)
        return;
    struct digest shape = r->shape, cause = r->cause;
    bool relinked = !text_equal(r->links, entry->links);

    take_digests(r, object);
    if (relinked) {
        free(r->links);
        r->links = xstrdup(entry->links);
    } else if (text_equal(shape.text, r->shape.text) && !r->outdated) {
        return;
    }
    json_auto_t *binding = journal_binding(p->journal, r->uid);

    choose_queue(r, object);
    r->renewed = r->renewed || relinked || !text_equal(cause.text, r->cause.text);
    claims_update(r, object, binding);
    enqueue(r, !(first && r->settled));
}

void resources_listed(struct planner *p, struct type_cache *type_cache)
{
    const struct entry *entry;

    if (!type_cache->whole)
        return;
    MAP_EACH(entry, &type_cache->entries) {
        struct resource *r = entry->owner;

        if (r->dirty && !r->driver)
            enqueue(r, !r->settled);
    }
    timer_start(&p->sweep, SWEEP_AFTER);
}

static void detach(struct resource *r)
{
    timer_stop(&r->timer);
    claims_withdraw(r);
    dequeue(r);
    r->entry = NULL;
}

void resource_removing(struct entry *entry)
{
    struct resource *r = entry->owner;

    detach(r);
    timings_gone(r);
    journal_forget(r->planner->journal, r->uid);
    kube_leave_secrets(&r->planner->kube, entry->key);
    if (r->driver)
        reads_secret_changed(&r->driver->reads);
    else
        resource_free(r);
}

void schedule_close(struct planner *p)
{
    const struct type_cache *type_cache;
    const struct entry *entry;

    MAP_EACH(type_cache, &p->cache.types) {
        MAP_EACH(entry, &type_cache->entries) {
            struct resource *r = entry->owner;

            if (!r)
                continue;
            detach(r);
            map_put(&p->running, r->uid, r);
        }
    }
    for (struct resource *r; (r = map_shift(&p->running));)
        resource_free(r);
    fair_queue_leave(&p->queues, TAKE(p->heavy));
    timer_stop(&p->pump);
    timer_stop(&p->sweep);
}
