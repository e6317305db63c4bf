#include "watcher/watch/objects.h"

#include "common/ipc/loop.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "watcher/client/feed.h"
#include "watcher/client/intake.h"
#include "watcher/client/path.h"
#include "watcher/client/strip_object.h"
#include "watcher/watch/crd_scan.h"
#include "watcher/watch/crd_waiter.h"
#include "watcher/watch/outbox.h"
#include "watcher/watch/overlay.h"

#define FOREIGN_VERSION "v1beta1"

struct objects {
    struct api *api;
    struct outbox outbox;
    json_t *overlay;
    struct map kinds;
    struct crd_waiter *crd_waiter;
    struct crd_scan *scan;
    struct offer_hook offer;
    json_t *active; /* as last announced; NULL until it is known, and till then no selected kind is listed */
};

struct watched {
    struct objects *objects;
    char *id;
    const struct api_type *type; /* NULL for a kind that trimtab has no table for */
    struct feed *feed;
    char *failure; /* as last reported */
    /* Another provider's kind has no feed until discovery has given its plural. */
    struct api_call *discovery;
    struct timer rediscover;
    int64_t failures;
    json_t *unmet; /* the manifests of the overlay that the listing has not shown */
    bool frozen;   /* for a plan, it has been listed */
};

/* A mark's key starts with a slash, which no object's name does. */
static void send_mark(struct watched *kind, const char *key, const char *type)
{
    outbox_put(&kind->objects->outbox, kind->id, key, type, json_pack("{s:s}", "kind", kind->id));
}

static bool has_candidates(void)
{
    json_auto_t *groups = registry_candidate_groups();

    return json_object_size(groups) > 0;
}

static void announce_active(struct objects *objects)
{
    json_auto_t *active = registry_active();

    if (json_equal(active, objects->active))
        return;
    json_decref(objects->active);
    objects->active = TAKE(active);
    outbox_put(&objects->outbox, "", "active", "kinds.active", json_pack("{s:O}", "kinds", objects->active));
    crd_waiter_attend(objects->crd_waiter, !objects->overlay && has_candidates());
}

static void on_begin(void *context)
{
    struct watched *kind = context;

    if (kind->frozen)
        return;
    json_decref(kind->unmet);
    kind->unmet = json_copy(json_object_get(kind->objects->overlay, kind->id));
    if (kind->failure)
        log_info("listing a kind again", "kind", kind->id);
    free(TAKE(kind->failure));
    outbox_drop(&kind->objects->outbox, kind->id);
    send_mark(kind, "/begin", "kind.begin");
}

static void send_object(struct watched *kind, const char *key, json_t *object)
{
    outbox_put(&kind->objects->outbox, kind->id, key, "object",
               json_pack("{s:s, s:O}", "kind", kind->id, "object", object));
}

static void on_end(void *context)
{
    struct watched *kind = context;
    const char *key;
    json_t *manifest;

    if (kind->frozen)
        return;
    json_object_foreach(kind->unmet, key, manifest) {
        json_auto_t *made = overlay_create(kind->id, manifest), *object = intake_tree(made);

        send_object(kind, key, object);
    }
    kind->frozen = kind->objects->overlay != NULL;
    log_debug("listed a kind", "kind", kind->id);
    send_mark(kind, "/end", "kind.end");
}

static void on_object(void *context, json_t *object)
{
    struct watched *kind = context;
    AUTO_FREE char *key = object_key(object);

    if (kind->frozen)
        return;
    strip_object(kind->type ? schema_of(kind->type) : NULL, object);
    if (json_object_get(kind->unmet, key))
        overlay_apply(object, json_object_get(kind->unmet, key));
    json_auto_t *sent = json_object_del(kind->unmet, key) == 0 ? intake_tree(object) : json_incref(object);

    send_object(kind, key, sent);
}

static void on_gone(void *context, const char *name)
{
    struct watched *kind = context;

    if (!kind->frozen)
        outbox_put(&kind->objects->outbox, kind->id, name, "object.gone",
                   json_pack("{s:s, s:s}", "kind", kind->id, "name", name));
}

static char *advise(const struct watched *kind, long status, const char *message)
{
    if (status == 404 && kind->type && kind->type->chosen)
        return xasprintf("the CRD of %s is not installed: start trimtab with --install-crds, apply the output of "
                         "`trimtab crds`, or activate its ManagedResourceDefinition",
                         kind->id);
    if (status == 404)
        return xasprintf("%s is not installed at %s: install the provider that serves it", kind->id,
                         kind->type ? kind->type->version : FOREIGN_VERSION);
    if (status == 403)
        return xasprintf("RBAC must let trimtab list and watch %s: %s", kind->id, message);
    return xasprintf("cannot list %s: %s", kind->id, message);
}

static void on_failed(void *context, long status, const char *message)
{
    struct watched *kind = context;
    AUTO_FREE char *failure = advise(kind, status, message);

    if (kind->objects->overlay && kind->type && status == 404) {
        on_begin(kind);
        on_end(kind);
    }
    if (kind->frozen)
        return;
    if (kind->type && status == 404) {
        crd_waiter_await(kind->objects->crd_waiter, kind->id);
        feed_park(kind->feed);
        /* The next CRD of that name may be another provider's. */
        registry_activate(kind->type, false);
        if (kind->objects->active)
            announce_active(kind->objects);
    }
    /* The words for a lost connection differ from try to try, and are not worth a message each. */
    if (kind->failure && (!status || text_equal(kind->failure, failure)))
        return;
    log_warn("cannot list a kind", "kind", kind->id, "error", failure);
    outbox_put(&kind->objects->outbox, kind->id, "/failed", "kind.failed",
               json_pack("{s:s, s:s, s:I}", "kind", kind->id, "message", failure, "status", (json_int_t)status));
    free(kind->failure);
    kind->failure = TAKE(failure);
}

static bool has_room(void *context)
{
    const struct watched *kind = context;

    return outbox_is_empty(&kind->objects->outbox);
}

static bool is_full(void *context)
{
    const struct watched *kind = context;

    return outbox_is_full(&kind->objects->outbox);
}

static void follow(struct watched *kind, const char *path)
{
    static const struct feed_handlers handlers = { on_begin, on_end, on_object, on_gone, on_failed, has_room, is_full };

    kind->feed = feed_new(kind->objects->api, path, NULL, &handlers, kind);
}

static void follow_type(struct watched *kind)
{
    AUTO_FREE char *path = path_build(kind->type->group, kind->type->version, NULL, kind->type->plural, NULL);

    follow(kind, path);
}

static const char *group_of(const char *id)
{
    const char *dot = strchr(id, '.');

    return dot ? dot + 1 : "";
}

/* NULL unless @discovered has the kind. A subresource's name has a slash and makes no path. */
static char *discovered_path(const char *id, const json_t *discovered)
{
    AUTO_FREE char *name = xstrndup(id, strcspn(id, "."));
    json_t *resource;

    TREE_EACH(resource, tree_get(discovered, "resources"))
        if (tree_is(resource, "kind", name) && path_is_name(tree_text(resource, "name")))
            return path_build(group_of(id), FOREIGN_VERSION, NULL, tree_text(resource, "name"), NULL);
    return NULL;
}

static void on_discovered(void *context, const struct api_reply *reply)
{
    struct watched *kind = context;
    AUTO_FREE char *path = discovered_path(kind->id, reply->body);

    kind->discovery = NULL;
    if (path) {
        follow(kind, path);
        return;
    }
    on_failed(kind, reply->message ? reply->status : 404, reply->message);
    timer_start(&kind->rediscover, max64(reply->retry_after, jitter(backoff(SECOND, 10 * SECOND, kind->failures++))));
}

static void discover(void *context)
{
    struct watched *kind = context;
    AUTO_FREE char *path = path_build(group_of(kind->id), FOREIGN_VERSION, NULL, NULL, NULL);

    if (!path) {
        on_failed(kind, 404, NULL);
        return;
    }
    kind->discovery =
        api_start(kind->objects->api,
                  &(struct api_request){ .path = path, .timeout = MINUTE, .done = on_discovered, .context = kind });
}

static struct watched *add_kind(struct objects *objects, const char *id, const struct api_type *type)
{
    struct watched *kind = xalloc(sizeof(*kind));

    *kind = (struct watched){ .objects = objects, .id = xstrdup(id), .type = type };
    kind->rediscover = (struct timer){ .fire = discover, .context = kind };
    map_put(&objects->kinds, id, kind);
    return kind;
}

static void free_kind(void *value)
{
    struct watched *kind = value;

    feed_free(kind->feed);
    api_cancel(kind->discovery);
    timer_stop(&kind->rediscover);
    json_decref(kind->unmet);
    free(kind->id);
    free(kind->failure);
    free(kind);
}

void objects_want(struct objects *objects, const char *id)
{
    if (map_get(&objects->kinds, id))
        return;
    struct watched *kind = add_kind(objects, id, registry_find(id));

    if (kind->type)
        follow_type(kind);
    else
        discover(kind);
}

/* The planner must hear of every kind that could claim a resource before it sees any object. */
static void follow_selected(void *context)
{
    struct objects *objects = context;
    const struct api_type *type;

    announce_active(objects);
    for (size_t i = 0; (type = registry_next_selected(&i));) {
        struct watched *kind = map_get(&objects->kinds, type->id);

        kind = kind ? kind : add_kind(objects, type->id, type);
        if (!kind->feed)
            follow_type(kind);
    }
}

static void on_scan_failed(void *context, long status, const char *message)
{
    const struct objects *objects = context;
    struct watched *kind;

    MAP_EACH(kind, &objects->kinds)
        if (kind->type && !kind->feed)
            on_failed(kind, status, message);
}

void objects_wake(struct objects *objects)
{
    struct watched *kind;

    if (!objects)
        return;
    if (objects->active || !has_candidates())
        follow_selected(objects);
    else
        crd_scan_start(objects->scan);
    MAP_EACH(kind, &objects->kinds)
        feed_wake(kind->feed);
}

void objects_flush(struct objects *objects)
{
    struct watched *kind;

    if (!objects)
        return;
    outbox_flush(&objects->outbox);
    MAP_EACH(kind, &objects->kinds)
        feed_resume(kind->feed);
}

static void on_served(void *context, const char *id)
{
    const struct objects *objects = context;
    const struct watched *kind = map_get(&objects->kinds, id);

    feed_wake(kind->feed);
}

static void on_api_changed(void *context)
{
    const struct objects *objects = context;

    crd_scan_start(objects->scan);
}

static void on_offered(void *context, const struct api_type *type)
{
    const struct objects *objects = context;

    objects->offer.made(objects->offer.context, type);
}

struct objects *objects_new(struct api *api, struct peer *resolver, json_t *overlay, bool any_owner,
                            struct offer_hook offer)
{
    struct objects *objects = xalloc(sizeof(*objects));
    const struct api_type *type;
    const char *id;
    json_t *manifests;

    *objects = (struct objects){ .api = api, .outbox.peer = resolver, .overlay = overlay, .offer = offer };
    objects->crd_waiter = crd_waiter_new(api, on_served, on_api_changed, objects);
    objects->scan =
        crd_scan_new(api, any_owner, (struct crd_scan_hooks){ follow_selected, on_scan_failed, objects, on_offered });
    json_object_foreach(overlay, id, manifests) {
        type = registry_find(id);
        if (type && type->candidate)
            registry_activate(type, true);
    }
    for (size_t i = 0; (type = registry_next_selected(&i));)
        add_kind(objects, type->id, type);
    return objects;
}

void objects_free(struct objects *objects)
{
    if (!objects)
        return;
    crd_waiter_free(objects->crd_waiter);
    crd_scan_free(objects->scan);
    json_decref(objects->active);
    map_clear(&objects->kinds, free_kind);
    outbox_clear(&objects->outbox);
    free(objects);
}
