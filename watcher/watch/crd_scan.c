#include "watcher/watch/crd_scan.h"

#include "common/ipc/loop.h"
#include "common/schema/handover.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "watcher/client/path.h"

struct crd_scan {
    struct api *api;
    bool any_owner;
    bool due;        /* another scan is to follow */
    json_t *groups;  /* those still to read, each with a version; NULL until their list has come */
    json_t *found;   /* the ids to select when the scan ends */
    json_t *lost;    /* and those to let go of */
    json_t *foreign; /* its keys are the ids that the log has named as another provider's */
    struct api_call *call;
    struct timer next;
    int64_t failures;
    struct crd_scan_hooks hooks;
};

/* Returns whether the scan goes on. What is absent or hidden has no CRD that is known to be ours. */
static bool accept_reply(struct crd_scan *s, const struct api_reply *reply)
{
    s->call = NULL;
    if (reply->status == 403)
        log_warn("cannot look for the CRDs of optional kinds; name each in --kinds", "error", reply->message);
    if (!reply->message || reply->status == 403 || reply->status == 404) {
        timer_start(&s->next, 0);
        return true;
    }
    json_decref(TAKE(s->groups));
    json_array_clear(s->found);
    json_array_clear(s->lost);
    s->due = true;
    timer_start(&s->next, max64(reply->retry_after, jitter(backoff(SECOND / 5, 10 * SECOND, s->failures++))));
    s->hooks.failed(s->hooks.context, reply->status, reply->message);
    return false;
}

static void on_groups(void *context, const struct api_reply *reply)
{
    struct crd_scan *s = context;
    json_auto_t *wanted = registry_candidate_groups();
    json_t *group;

    if (!accept_reply(s, reply))
        return;
    s->groups = json_array();
    TREE_EACH(group, tree_get(reply->body, "groups")) {
        const char *name = text_or(tree_text(group, "name"), "");

        if (!json_object_get(wanted, name))
            continue;
        json_array_append_new(s->groups, json_pack("{s:s, s:s}", "name", name, "version", FIRST_VERSION));
        if (tree_find(tree_get(group, "versions"), "version", ALPHA_VERSION))
            json_array_append_new(s->groups, json_pack("{s:s, s:s}", "name", name, "version", ALPHA_VERSION));
    }
}

static void consider(struct crd_scan *s, const char *group, const json_t *resource)
{
    AUTO_FREE char *id = xasprintf("%s.%s", text_or(tree_text(resource, "kind"), ""), group);
    const struct api_type *type = registry_find(id);

    if (!type || !type->candidate || (type->selected && !registry_is_beside()) ||
        !tree_is(resource, "name", type->plural))
        return;
    if (s->any_owner || tree_find(tree_get(resource, "categories"), "", OPTIONAL_CATEGORY)) {
        json_array_append_new(s->found, json_string(id));
    } else if (registry_is_beside()) {
        json_array_append_new(s->lost, json_string(id));
        if (tree_find(tree_get(resource, "categories"), "", OFFERED_CATEGORY))
            s->hooks.offered(s->hooks.context, type);
    } else if (!json_object_get(s->foreign, id)) {
        log_warn("leaving a kind to the provider whose CRD it has", "kind", id);
        json_object_set_new(s->foreign, id, json_true());
    }
}

static void on_resources(void *context, const struct api_reply *reply)
{
    struct crd_scan *s = context;
    json_t *resource;

    if (!accept_reply(s, reply))
        return;
    TREE_EACH(resource, tree_get(reply->body, "resources"))
        consider(s, tree_text(s->groups, "0.name"), resource);
    json_array_remove(s->groups, 0);
}

/* All at once, since a kind's two scopes can claim the same resource. */
static void finish(struct crd_scan *s)
{
    json_t *id;

    TREE_EACH(id, s->found)
        registry_activate(registry_find(json_string_value(id)), true);
    TREE_EACH(id, s->lost) {
        if (registry_manages(json_string_value(id)))
            log_warn("letting go of a kind, since its CRD is not trimtab's any more", "kind", json_string_value(id));
        registry_activate(registry_find(json_string_value(id)), false);
    }
    json_array_clear(s->found);
    json_array_clear(s->lost);
    json_decref(TAKE(s->groups));
    s->failures = 0;
    if (s->due)
        timer_start(&s->next, 0);
    s->hooks.done(s->hooks.context);
}

static void ask(struct crd_scan *s, const char *path, void (*done)(void *context, const struct api_reply *reply))
{
    s->call = api_start(s->api, &(struct api_request){ .path = path, .timeout = MINUTE, .done = done, .context = s });
}

static void on_next(void *context)
{
    struct crd_scan *s = context;

    if (json_array_size(s->groups)) {
        AUTO_FREE char *path =
            path_build(tree_text(s->groups, "0.name"), tree_text(s->groups, "0.version"), NULL, NULL, NULL);

        ask(s, path, on_resources);
    } else if (s->groups) {
        finish(s);
    } else {
        s->due = false;
        ask(s, "/apis", on_groups);
    }
}

void crd_scan_start(struct crd_scan *scan)
{
    scan->due = true;
    if (!scan->call && !timer_running(&scan->next))
        timer_start(&scan->next, 0);
}

struct crd_scan *crd_scan_new(struct api *api, bool any_owner, struct crd_scan_hooks hooks)
{
    struct crd_scan *s = xalloc(sizeof(*s));

    *s = (struct crd_scan){ .api = api,
                            .any_owner = any_owner,
                            .found = json_array(),
                            .lost = json_array(),
                            .foreign = json_object(),
                            .next = { .fire = on_next, .context = s },
                            .hooks = hooks };
    return s;
}

void crd_scan_free(struct crd_scan *scan)
{
    api_cancel(scan->call);
    timer_stop(&scan->next);
    json_decref(scan->groups);
    json_decref(scan->found);
    json_decref(scan->lost);
    json_decref(scan->foreign);
    free(scan);
}
