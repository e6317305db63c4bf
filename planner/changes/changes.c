#include "planner/changes/changes.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "planner/changes/looks.h"
#include "planner/changes/name_index.h"
#include "planner/schedule/history.h"

enum { GAPS_IN_SETTLE = 6, MOST_DOUBTFUL = 64 };
#define BENEFIT_OF_DOUBT SECOND

/* A ProviderConfig that names a queue. */
struct subscription {
    char *queue; /* as the annotation has it */
    struct receiver *receiver;
    struct name_index index; /* of its objects */
    struct looks looks;
    struct recent heard; /* the ids of events */
};

/* What a resource has while its ProviderConfig names a queue. */
struct followed {
    struct subscription *subscription;
    struct indexed *indexed;
};

static void unfollow(struct resource *r)
{
    AUTO_FREE struct followed *followed = TAKE(r->followed);

    if (!followed)
        return;
    name_index_remove(&followed->subscription->index, followed->indexed);
    looks_forget(&followed->subscription->looks, r);
}

static void follow(struct subscription *s, struct resource *r, const json_t *object)
{
    json_auto_t *binding = journal_binding(r->planner->journal, r->uid);
    CLEANUP(names_free) struct names names;

    if (r->followed && r->followed->subscription != s)
        unfollow(r);
    if (!r->followed)
        r->followed = xalloc(sizeof(*r->followed));
    names_read(&names, r->type, object, binding);
    name_index_remove(&s->index, r->followed->indexed);
    *r->followed = (struct followed){ s, name_index_add(&s->index, &names, r) };
}

static void observe_object(struct changes *c, const struct entry *entry, const json_t *object)
{
    struct resource *r = entry->owner;
    AUTO_FREE char *config =
        registry_config_key(r->type, object_namespace(object), tree_get(object, "spec.providerConfigRef"));
    struct subscription *s = object ? map_get(&c->subscriptions, config) : NULL;

    if (s)
        follow(s, r, object);
    else
        unfollow(r);
}

/* The ProviderConfig @key has gained or lost its subscription. */
static void review_objects(struct changes *c, const char *key, const struct subscription *lost)
{
    const struct type_cache *type_cache;
    const struct entry *entry;

    MAP_EACH(type_cache, &c->planner->cache.types) {
        MAP_EACH(entry, &type_cache->entries) {
            struct resource *r = entry->owner;
            json_auto_t *object =
                r && !lost && text_equal(r->queue->config, key) ? compressed_text_load(entry->text) : NULL;

            if (object)
                observe_object(c, entry, object);
            else if (r && r->followed && r->followed->subscription == lost)
                unfollow(r);
        }
    }
}

static void unsubscribe(struct changes *c, struct subscription *s)
{
    review_objects(c, NULL, s);
    receiver_close(s->receiver);
    recent_free(&s->heard);
    free(s->queue);
    free(s);
    if (!map_size(&c->subscriptions))
        recent_free(&c->own);
}

static void observe_config(struct changes *c, const struct entry *entry, const json_t *object)
{
    const char *queue = text_or(object_annotation(object, ANNOTATION_CHANGE_QUEUE), NULL);
    struct subscription *s = map_get(&c->subscriptions, entry->key);

    if (text_equal(queue, s ? s->queue : NULL))
        return;
    if (!queue) {
        unsubscribe(c, map_remove(&c->subscriptions, entry->key));
        return;
    }
    if (s) {
        receiver_close(s->receiver);
        free(s->queue);
    } else {
        s = xalloc(sizeof(*s));
        s->looks.gap = max64(c->planner->settings.settle / GAPS_IN_SETTLE, 1);
        map_put(&c->subscriptions, entry->key, s);
        review_objects(c, entry->key, NULL);
    }
    s->queue = xstrdup(queue);
    s->receiver = receiver_open(&c->receivers, entry, queue);
}

void changes_observe(struct changes *c, const struct entry *entry, const json_t *object)
{
    if (c->planner && entry->type_cache->type->role == TYPE_CONFIG)
        observe_config(c, entry, object);
    if (map_size(&c->subscriptions) && entry->type_cache->type->role == TYPE_MANAGED)
        observe_object(c, entry, object);
}

struct delivery {
    const struct event *event;
    bool woke;
};

static void wake(void *context, void *owner)
{
    struct delivery *delivery = context;
    struct resource *r = owner;

    if (r->ignored)
        return;
    history_blame(r, delivery->event->principal);
    looks_ask(&r->followed->subscription->looks, r);
    delivery->woke = true;
}

static enum fate deliver(struct subscription *s, const struct event *event)
{
    struct delivery delivery = { event };

    if (recent_has(&s->heard, event->id))
        return FATE_REPEAT;
    name_index_find(&s->index, event, wake, &delivery);
    if (!delivery.woke)
        return FATE_UNRELATED;
    recent_add(&s->heard, event->id);
    return FATE_WOKE;
}

static enum fate deliver_to_all(struct changes *c, const char *source, const struct event *event)
{
    enum fate fate = FATES;
    struct subscription *s;

    if (recent_has(&c->own, event->request))
        return FATE_OWN;
    MAP_EACH(s, &c->subscriptions)
        if (receiver_shares(s->receiver, source))
            fate = (enum fate)min64(fate, deliver(s, event));
    return fate == FATES ? FATE_UNRELATED : fate;
}

/* An event that says it is trimtab's may have overtaken the reply that tells us its request id. */
struct doubtful {
    struct changes *changes;
    char *key, *source;
    struct event event;
    struct timer timer;
};

static void doubtful_free(void *value)
{
    struct doubtful *d = value;

    timer_stop(&d->timer);
    event_free(&d->event);
    free(d->key);
    free(d->source);
    free(d);
}

static void on_doubt_ended(void *context)
{
    const struct doubtful *d = context;

    d->changes->fates[deliver_to_all(d->changes, d->source, &d->event)]++;
    doubtful_free(map_remove(&d->changes->doubtful, d->key));
}

static void put_off(struct changes *c, const char *source, struct event *event)
{
    struct doubtful *d = xalloc(sizeof(*d));

    *d = (struct doubtful){ c, xasprintf("%p", (void *)d), xstrdup(source), *event, { on_doubt_ended, d } };
    event->principal = NULL;
    event->words = NULL;
    map_put(&c->doubtful, d->key, d);
    timer_start(&d->timer, BENEFIT_OF_DOUBT);
}

static void on_heard(void *context, const char *source, struct event *event)
{
    static const enum fate fates[] = {
        [EVENT_NO_CHANGE] = FATE_NO_CHANGE, [EVENT_UNREADABLE] = FATE_UNREADABLE, [EVENT_FOREIGN] = FATE_FOREIGN
    };
    struct changes *c = context;

    if (event->sort != EVENT_CHANGE)
        c->fates[fates[event->sort]]++;
    else if (event->from_trimtab && !recent_has(&c->own, event->request) && map_size(&c->doubtful) < MOST_DOUBTFUL)
        put_off(c, source, event);
    else
        c->fates[deliver_to_all(c, source, event)]++;
}

void changes_open(struct changes *c, struct planner *p)
{
    *c = (struct changes){ .planner = p, .receivers = { &p->accounts, on_heard, c } };
}

void changes_close(struct changes *c)
{
    for (struct subscription *s; (s = map_shift(&c->subscriptions));)
        unsubscribe(c, s);
    map_clear(&c->doubtful, doubtful_free);
    receivers_close(&c->receivers);
}

void changes_renew(struct changes *c, const char *key)
{
    const struct subscription *s = map_get(&c->subscriptions, key);

    if (s)
        receiver_renew(s->receiver);
}

void changes_resume(struct changes *c)
{
    receivers_resume(&c->receivers);
}

void changes_note_own(struct changes *c, const char *request_id)
{
    if (map_size(&c->subscriptions))
        recent_add(&c->own, word_of(request_id));
}

size_t changes_failing(const struct changes *c)
{
    const struct subscription *s;
    size_t count = 0;

    MAP_EACH(s, &c->subscriptions)
        count += receiver_is_failing(s->receiver);
    return count;
}
