#include "watcher/crds/install.h"

#include "common/ipc/loop.h"
#include "common/schema/crd.h"
#include "common/schema/handover.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "watcher/client/strip_object.h"
#include "watcher/crds/custody.h"

enum { FIRST_PAUSE = 50, PATIENT_ROUNDS = 8 };

enum progress { UNREAD, UNREADABLE, FORBIDDEN, FOREIGN, CLEARED, APPLIED, ESTABLISHED, LEFT, PROGRESS_COUNT };

struct item {
    const struct api_type *type;
    enum progress progress;
    bool reported; /* its failure is in the log */
    /* Beside upstream: */
    char *version; /* the resourceVersion that was read, or NULL if there was no CRD */
    bool offered;
    bool theirs; /* another provider serves it, or would once it is activated */
};

/* Each round takes every type one step further, but none is written until all that we may read have been read.
 * A write that fails starts over, since its CRD may have changed hands by the next try. */
struct install {
    struct api *api;
    json_t *client;
    char *place;
    struct installation self;
    struct item *items; /* the chosen types */
    size_t count, at;
    int64_t rounds, outages;
    bool may_take, announced, writing;
    bool merging; /* the present type is being sent as a merge patch */
    bool probing; /* it has no CRD, and its ManagedResourceDefinition is being read */
    struct api_call *call;
    struct timer next;
    struct install_hooks hooks;
};

static bool has_category(const json_t *crd, const char *category)
{
    return tree_find(tree_get(crd, "spec.names.categories"), "", category) != NULL;
}

/* Upstream starts a kind's controller as soon as there is a CRD for it, whoever has made that. */
static enum progress after_probe(struct item *item, const json_t *mrd)
{
    item->theirs = !text_equal(object_annotation(mrd, ANNOTATION_SWITCH), TO_TRIMTAB);
    return !item->theirs && tree_is(mrd, "spec.state", "Active") ? CLEARED : LEFT;
}

static enum progress after_scan_beside(const struct install *install, struct item *item, const json_t *crd)
{
    AUTO_FREE char *objection = custody_objection(crd, &install->self);

    item->version = xstrdup(tree_text(crd, "metadata.resourceVersion"));
    item->offered = has_category(crd, OFFERED_CATEGORY);
    item->theirs = !item->offered && (objection || text_equal(object_annotation(crd, ANNOTATION_SWITCH), TO_UPSTREAM));
    if (item->offered)
        log_info("taking a CRD that is on offer", "name", object_name(crd));
    if (!item->theirs)
        return CLEARED;
    if (!objection || !has_category(crd, OPTIONAL_CATEGORY))
        return LEFT;
    log_error("somebody else serves a CRD", "name", object_name(crd), "found", objection);
    return FOREIGN;
}

static enum progress after_scan(struct install *install, const struct api_reply *reply)
{
    struct item *item = &install->items[install->at];

    free(TAKE(item->version));
    item->offered = item->theirs = false;
    if (reply->status == 404)
        return CLEARED;
    if (reply->message)
        return reply->status == 403 ? FORBIDDEN : UNREADABLE;
    if (install->probing)
        return after_probe(item, reply->body);
    if (registry_is_beside())
        return after_scan_beside(install, item, reply->body);
    AUTO_FREE char *objection = custody_objection(reply->body, &install->self);
    const char *name = tree_text(reply->body, "metadata.name");

    /* An upgrade that adds a kind to a chosen service neither takes its CRD nor stops for it. */
    if (objection && !install->may_take && item->type->candidate && !has_category(reply->body, OPTIONAL_CATEGORY)) {
        log_warn("leaving a CRD to its owner; --take-crds replaces it", "name", name, "found", objection);
        return LEFT;
    }
    if (objection && install->may_take)
        log_warn("taking a CRD", "name", name, "found", objection);
    else if (objection)
        log_error("somebody else serves a CRD", "name", name, "found", objection);
    return objection && !install->may_take ? FOREIGN : CLEARED;
}

static enum progress after_write(const struct api_reply *reply)
{
    const json_t *established = tree_find(tree_get(reply->body, "status.conditions"), "type", "Established");

    if (reply->message)
        return UNREAD;
    return tree_is(established, "status", "True") ? ESTABLISHED : APPLIED;
}

static void on_reply(void *context, const struct api_reply *reply)
{
    struct install *install = context;
    struct item *item = &install->items[install->at];

    install->call = NULL;
    if (api_unavailable(reply->status)) {
        if (!install->outages)
            log_warn("waiting to install the CRDs", "error", reply->message);
        timer_start(&install->next, max64(reply->retry_after, backoff(SECOND / 5, 2 * SECOND, install->outages++)));
        return;
    }
    /* An apply cannot remove what somebody else has set, such as a Service where we have a URL. */
    install->merging = reply->status == 422 && !install->merging;
    if (install->merging) {
        timer_start(&install->next, 0);
        return;
    }
    if (reply->status == 404 && item->progress < CLEARED && registry_is_beside() && !install->probing) {
        install->probing = true;
        timer_start(&install->next, 0);
        return;
    }
    item->progress = item->progress < CLEARED ? after_scan(install, reply) : after_write(reply);
    install->probing = false;
    if (reply->message && reply->status != 409 && item->progress != CLEARED && !item->reported) {
        log_error("cannot install a CRD", "kind", item->type->id, "error", reply->message);
        item->reported = true;
    }
    install->at++;
    install->outages = 0;
    timer_start(&install->next, 0);
}

/* A merge patch removes only what it names. */
static void displace_conversion(json_t *crd)
{
    json_t *client = tree_get(crd, "spec.conversion.webhook.clientConfig");

    if (!client) {
        tree_put(crd, "spec.conversion", json_pack("{s:s, s:n}", "strategy", "None", "webhook"));
        return;
    }
    client = tree_copy(client);
    json_object_set_new(client, tree_get(client, "url") ? "service" : "url", json_null());
    tree_put(crd, "spec.conversion.webhook.clientConfig", client);
}

/* The version keeps us from taking a CRD that has gone back to upstream since it was read. */
static json_t *build(const struct install *install, const struct item *item)
{
    json_t *crd = crd_build(item->type, install->client);

    custody_mark(crd, &install->self);
    tree_put_text(crd, "metadata.resourceVersion", item->version);
    if (item->type->candidate && !has_category(crd, OPTIONAL_CATEGORY))
        json_array_append_new(tree_get(crd, "spec.names.categories"), json_string(OPTIONAL_CATEGORY));
    if (item->offered)
        displace_conversion(crd);
    return crd;
}

static void step(struct install *install)
{
    const struct item *item = &install->items[install->at];
    json_auto_t *crd = item->progress == CLEARED ? build(install, item) : NULL;
    bool merging = install->merging || item->offered;
    const char *query = merging ? "?fieldManager=" FIELD_MANAGER : "?force=true&fieldManager=" FIELD_MANAGER;
    const char *form = merging ? "application/merge-patch+json" : "application/apply-patch+yaml";
    AUTO_FREE char *path = xasprintf("%s/%s.%s%s", install->probing ? MRDS_PATH : CRDS_PATH, item->type->plural,
                                     item->type->group, crd ? query : "");

    install->call = api_start(install->api, &(struct api_request){ .method = crd ? "PATCH" : "GET",
                                                                   .path = path,
                                                                   .body = crd,
                                                                   .content_type = form,
                                                                   .timeout = MINUTE,
                                                                   .done = on_reply,
                                                                   .context = install });
}

static bool is_same_service(const struct api_type *a, const struct api_type *b)
{
    return strncmp(a->group, b->group, strcspn(a->group, ".") + 1) == 0 && a->config->lent == b->config->lent;
}

/* The next release of that service's package may bring the kinds that it lacks now. */
static void leave_shared_services(struct install *install)
{
    const struct item *end = install->items + install->count;

    for (struct item *item = install->items; item < end; item++)
        for (const struct item *other = install->items; item->progress == CLEARED && !item->version && other < end;
             other++)
            if (other->theirs && is_same_service(item->type, other->type))
                item->progress = LEFT;
}

static void end_round(struct install *install)
{
    size_t counts[PROGRESS_COUNT] = { 0 };

    if (registry_is_beside())
        leave_shared_services(install);
    for (size_t i = 0; i < install->count; i++)
        counts[install->items[i].progress]++;
    bool finished = counts[ESTABLISHED] + counts[LEFT] == install->count;

    install->at = 0;
    if (counts[FOREIGN]) {
        log_error("cannot start", "error",
                  "somebody else serves the CRDs named above, and would lose them. Leave out --install-crds (the "
                  "chart's installCRDs), or narrow --kinds; or stop the other, and pass --take-crds once (the chart's "
                  "takeCRDs). If the other is upstream, pass --beside (the chart's beside) and use `trimtab switch`");
        install->hooks.refused(install->hooks.context);
        return;
    }
    install->writing = !counts[UNREADABLE];
    if (install->writing && counts[CLEARED]) {
        timer_start(&install->next, 0);
        return;
    }
    if (finished)
        log_info("installed the CRDs");
    else
        timer_start(&install->next, backoff(FIRST_PAUSE, 30 * SECOND, install->rounds++));
    if (finished ||
        (install->writing && !install->announced && (!counts[APPLIED] || install->rounds > PATIENT_ROUNDS))) {
        install->announced = true;
        /* Discovery may not show them yet. Beside upstream, one may have been taken back meanwhile. */
        for (size_t i = 0; i < install->count && !registry_is_beside(); i++)
            if (install->items[i].progress == ESTABLISHED)
                registry_activate(install->items[i].type, true);
        install->hooks.ready(install->hooks.context);
    }
}

static bool is_due(const struct install *install)
{
    enum progress progress = install->items[install->at].progress;

    return progress < CLEARED || (install->writing && progress < ESTABLISHED);
}

static void on_next(void *context)
{
    struct install *install = context;

    while (install->at < install->count && !is_due(install))
        install->at++;
    if (install->at < install->count)
        step(install);
    else
        end_round(install);
}

struct install *install_new(struct api *api, const struct options *options, json_t *client, const char *place,
                            struct install_hooks hooks)
{
    struct install *install = xalloc(sizeof(*install));
    const struct api_type *type;

    *install = (struct install){ .api = api, .client = client, .place = xstrdup(place), .hooks = hooks };
    install->self = (struct installation){ options->kubeconfig ? NULL : options->webhook_service, install->place };
    install->may_take = options->take_crds;
    for (size_t i = 0; (type = registry_next_chosen(&i));) {
        install->items = xrealloc(install->items, install->count + 1, sizeof(*install->items));
        install->items[install->count++] = (struct item){ type, type->lent ? LEFT : UNREAD };
    }
    install->next = (struct timer){ .fire = on_next, .context = install };
    timer_start(&install->next, 0);
    return install;
}

void install_revisit(struct install *install, const struct api_type *type)
{
    for (struct item *item = install->items; item < install->items + install->count; item++) {
        if (item->type != type || item->progress < ESTABLISHED)
            continue;
        item->progress = UNREAD;
        install->rounds = 0;
        if (!install->call)
            timer_ensure(&install->next, 0);
    }
}

void install_free(struct install *install)
{
    if (!install)
        return;
    api_cancel(install->call);
    timer_stop(&install->next);
    json_decref(install->client);
    free(install->place);
    for (size_t i = 0; i < install->count; i++)
        free(install->items[i].version);
    free(install->items);
    free(install);
}
