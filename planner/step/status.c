/* The object's status: what was observed, and its conditions. */
#include "planner/step/status.h"

#include "common/engine/diff.h"
#include "planner/step/pending.h"

static const struct {
    const char *opening, *event, *operation;
} phases[] = {
    [PHASE_READ] = { "cannot read the object: ", "CannotReadManagedResource" },
    [PHASE_POLICY] = { "", "CannotUseInvalidManagementPolicy" },
    [PHASE_RESOLVE] = { UNRESOLVED, "CannotResolveResourceReferences" },
    [PHASE_CONNECT] = { "connect failed: ", "CannotConnectToProvider" },
    [PHASE_OBSERVE] = { "observe failed: ", "CannotObserveExternalResource" },
    [PHASE_CREATE] = { "create failed: ", "CannotCreateExternalResource", "AsyncCreateFailure" },
    [PHASE_UPDATE] = { "update failed: ", "CannotUpdateExternalResource", "AsyncUpdateFailure" },
    [PHASE_DELETE] = { "delete failed: ", "CannotDeleteExternalResource", "AsyncDeleteFailure" },
    [PHASE_PUBLISH] = { "cannot publish connection details: ", "CannotPublishConnectionDetails" },
    [PHASE_STORE] = { "cannot record progress: ", "CannotUpdateManagedResource" },
    [PHASE_FROZEN] = { "", "ReconciliationPaused" },
};

static json_t *blank_for(const struct field *field)
{
    if (field->flags & (FIELD_LIST | FIELD_UNREADABLE))
        return NULL;
    if (field->type == FIELD_STRING)
        return json_string("");
    if (field->type == FIELD_NUMBER)
        return json_integer(0);
    return field->type == FIELD_BOOL ? json_false() : NULL;
}

static json_t *shown_block(const struct field *fields, json_t *have, bool sparse)
{
    json_t *block = json_object(), *item;

    FIELD_EACH(field, fields) {
        json_t *value = tree_get(have, field->name), *shown = NULL;

        if (field->flags & FIELD_NO_STATUS)
            continue;
        if (!value) {
            shown = sparse ? NULL : blank_for(field);
        } else if (field->type == FIELD_BLOCK && json_is_array(value)) {
            shown = json_array();
            TREE_EACH(item, value)
                json_array_append_new(shown, shown_block(field->fields, item, sparse));
        } else {
            shown = field->type == FIELD_BLOCK ? shown_block(field->fields, value, sparse) : tree_copy(value);
        }
        if (text_equal(field->name, "tags")) {
            json_object_del(shown, OWNER_TAG);
            json_object_del(shown, RETRY_TAG);
        }
        if ((json_is_array(shown) || json_is_object(shown)) && tree_is_zero(shown) && !field_means_empty_block(field))
            json_decref(TAKE(shown));
        tree_put(block, field->name, shown);
    }
    return block;
}

enum truth { IS_FALSE, IS_TRUE, IS_UNKNOWN };

static const char *const truths[] = { "False", "True", "Unknown" };

/* Returns whether the condition says something new. */
static bool set_condition(struct pass *p, json_t *status, const char *type, enum truth truth, const char *reason,
                          const char *message, int64_t generation)
{
    json_t *conditions = tree_get(status, "conditions"), *old = tree_find(conditions, "type", type);
    json_auto_t *now = json_pack("{s:s, s:s, s:s, s:o*}", "type", type, "status", truths[truth], "reason", reason,
                                 "message", message ? tree_sprintf("%s", message) : NULL);
    bool same = tree_is(old, "status", tree_text(now, "status")) && tree_is(old, "reason", reason) &&
                text_equal(text_or(tree_text(old, "message"), NULL), tree_text(now, "message"));
    int64_t stamped = tree_int(old, "observedGeneration");

    if (same && (!generation || !stamped || stamped == generation))
        return false;
    tree_put_text(now, "lastTransitionTime", clock_format(p->in->now, 0).text);
    tree_put(now, "observedGeneration", generation ? json_integer(generation) : NULL);
    json_object_clear(old);
    if (old)
        json_object_update(old, now);
    else
        json_array_append(conditions, now);
    return !same;
}

char *status_problem(const struct pass *p)
{
    return p->problem ? xasprintf("%s%s", phases[p->problem_phase].opening, p->problem) : NULL;
}

/* A spec written back by this decision's patch counts as a generation. */
static int64_t generation_of(const struct pass *p)
{
    return tree_int(p->in->object, "metadata.generation") + (tree_get(p->out->patch, "after.spec") != NULL);
}

static void set_synced(struct pass *p, json_t *status)
{
    int64_t generation = generation_of(p);
    const char *failure = p->problem ? phases[p->problem_phase].operation : NULL;
    AUTO_FREE char *problem = status_problem(p);
    const char *message = problem;

    if (p->policy.paused || (message && p->problem_phase == PHASE_FROZEN)) {
        message = p->policy.paused ? NULL : problem;
        if (set_condition(p, status, "Synced", IS_FALSE, "ReconcilePaused", message, generation))
            decision_event(p->out, "Normal", "ReconciliationPaused", "%s",
                           text_or(message, "Reconciliation is paused"));
        return;
    }
    if (set_condition(p, status, "Synced", !message, message ? "ReconcileError" : "ReconcileSuccess", message,
                      generation) &&
        message)
        decision_event(p->out, "Warning", phases[p->problem_phase].event, "%s", message);
    if (p->kind->flags & KIND_CLASSIC)
        return;
    bool has_operated = p->binding.origin == ORIGIN_CREATED || object_condition(p->in->object, "LastAsyncOperation");

    if (failure || (p->converged && has_operated))
        set_condition(p, status, "LastAsyncOperation", !failure, text_or(failure, "Success"), failure ? message : NULL,
                      0);
    if (p->converged && text_equal(object_annotation(p->in->object, "upjet.upbound.io/test"), "true"))
        set_condition(p, status, "Test", IS_TRUE, "UpToDate", NULL, 0);
}

/* Crossplane's condition for whether AWS matches the spec. Synced says that of an object that may update, which
 * therefore has this one only once it has been needed. */
static void set_up_to_date(struct pass *p, json_t *status)
{
    bool present = object_condition(p->in->object, "UpToDate") != NULL;
    bool gone = p->identified && !sighting_exists(&p->seen);
    bool matched = pass_may_update(p) ? present && (p->drift || p->converged) : p->drift != NULL;
    int64_t generation = generation_of(p);
    const char *unfinished = p->problem ? "UpdateFailed" : "UpdateRequested";
    AUTO_FREE char *pending = pending_describe(p);

    if (p->drift_message) {
        AUTO_FREE char *message = xasprintf("%s%s%s", p->drift_message, pending ? "; " : "", text_or(pending, ""));

        if (set_condition(p, status, "UpToDate", IS_FALSE, "UpdateRestricted", message, generation))
            decision_event(p->out, "Normal", "DriftedExternalResource", "%s", message);
    } else if (pending) {
        set_condition(p, status, "UpToDate", IS_FALSE, p->changes ? unfinished : "UpdateRequested", pending,
                      generation);
    } else if (matched) {
        set_condition(p, status, "UpToDate", IS_TRUE, "ObserveMatched", NULL, generation);
    } else if (p->converged && !pass_may_update(p) && p->want.error.class) {
        set_condition(p, status, "UpToDate", IS_UNKNOWN, "ReconcileError", p->want.error.text, generation);
    } else if (!present || object_deleting(p->in->object)) {
        return;
    } else if (p->policy.paused || gone) {
        set_condition(p, status, "UpToDate", IS_UNKNOWN, gone ? "Unavailable" : "ReconcilePaused", NULL, generation);
    } else if (p->changes || p->updating) {
        set_condition(p, status, "UpToDate", IS_FALSE, unfinished, NULL, generation);
    }
}

/* Somebody else's tags may change at any rate, and each change would be a write. */
static void hide_foreign_tags(const struct pass *p, json_t *tags)
{
    const char *key;
    json_t *value;
    void *next;

    json_object_foreach_safe(tags, next, key, value)
        if (tag_is_foreign(&p->in->settings->tags, key) && !json_object_get(tree_get(p->want.setup, "tags"), key))
            json_object_del(tags, key);
}

void status_write(struct pass *p)
{
    json_t *old = tree_get(p->in->object, "status");
    json_auto_t *status = old ? tree_copy(old) : json_object();
    const char *request = object_annotation(p->in->object, "crossplane.io/reconcile-requested-at");

    if (!json_is_array(tree_get(status, "conditions")))
        tree_put(status, "conditions", json_array());
    if (p->identified && p->seen.have)
        tree_put(status, "atProvider",
                 shown_block(p->kind->fields, p->seen.have, p->kind->flags & (KIND_SPARSE | KIND_CLASSIC)));
    hide_foreign_tags(p, tree_get(status, "atProvider.tags"));
    hide_foreign_tags(p, tree_get(status, "atProvider.tagsAll"));
    if (p->ready)
        set_condition(p, status, "Ready", text_equal(p->ready, "Available"), p->ready, p->ready_message, 0);
    set_synced(p, status);
    set_up_to_date(p, status);
    if (request && !(p->kind->flags & KIND_CLASSIC) && !p->policy.paused &&
        !tree_is(status, "lastHandledReconcileAt", request)) {
        tree_put_text(status, "lastHandledReconcileAt", request);
        decision_event(p->out, "Normal", "ReconcileRequestHandled", "Handled the request %s", request);
    }
    if (!tree_equal(status, old))
        p->out->status = TAKE(status);
}
