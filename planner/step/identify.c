#include "planner/step/identify.h"

#include "common/engine/decode.h"
#include "common/engine/identity.h"
#include "common/engine/template.h"
#include "planner/step/attempt.h"
#include "planner/step/naming.h"
#include "planner/step/observe.h"
#include "planner/step/proof.h"
#include "planner/step/reclaim.h"
#include "planner/step/recover.h"

static enum phase phase_of(const char *aim)
{
    if (text_starts(aim, "create"))
        return PHASE_CREATE;
    return text_starts(aim, "delete") ? PHASE_DELETE : PHASE_UPDATE;
}

static enum flow operation_running(struct pass *p, const char *aim)
{
    json_t *earlier = attempt_entry(p->in->memory, aim);

    if (tree_is(earlier, "code", "OperationFailed"))
        pass_report(p, phase_of(aim), "%s", tree_text(earlier, "error"));
    if (phase_of(aim) == PHASE_DELETE && !object_deleting(p->in->object))
        pass_ready(p, "Unavailable", xstrdup("AWS is deleting the resource, which is being replaced"));
    if (phase_of(aim) == PHASE_UPDATE && object_deleting(p->in->object))
        pass_ready(p, "Deleting", xstrdup("waiting for AWS to finish an update"));
    p->updating = phase_of(aim) == PHASE_UPDATE && !object_deleting(p->in->object);
    pass_wait(p);
    return p->updating ? GO_ON : STOP;
}

static enum flow operation_failed(struct pass *p, const char *aim, const json_t *operation)
{
    bool creating = phase_of(aim) == PHASE_CREATE;
    AUTO_FREE char *reason = text_valid(
        text_or(tree_text(operation, text_or(p->kind->operation_states.reason, NOWHERE)), "it gave no reason"), 700);
    AUTO_FREE char *message = xasprintf("AWS could not finish the operation: %s", reason);

    /* The reason outlives the back-off, since the operation may leave the resource in a failed state. */
    member_set_text(&p->binding.failure, reason);
    p->binding.failures++;
    p->binding.bound.presence = creating ? PRESENCE_DELETED : PRESENCE_SEEN;
    if (creating)
        p->binding.outcome = OUTCOME_FAILED;
    attempt_failed(p->in, aim, "OperationFailed", message);
    attempt_held(p, aim, phase_of(aim));
    return STOP;
}

/* An asynchronous write is asked after until it ends. One that AWS does not know yet is left to the resource's read. */
static enum flow await_operation(struct pass *p)
{
    const struct kind *kind = p->kind;
    const struct awaiting *awaiting = p->binding.awaiting;
    AUTO_FREE char *aim = xstrdup(text_or(awaiting ? awaiting->aim : NULL, ""));
    struct scope s = pass_scope(p, NULL);
    json_auto_t *items = NULL;

    if (!tree_get(p->binding.progress, "operation") || !kind->operation.op.action)
        return GO_ON;
    s.id = p->binding.bound.id;
    s.key = p->binding.bound.key;
    json_object_set_new(p->consulted, aim, json_true());
    if (observe_items(p, &kind->operation, &s, &items) == STOP)
        return STOP;
    json_t *operation = json_array_get(items, 0);
    enum resource_state state = state_of(&kind->operation_states, operation);

    if (operation && state != STATE_ENDED && state != STATE_FAILED)
        return operation_running(p, aim);
    if (!operation && awaiting && p->in->asked < awaiting->at + (UNSEEN_WINDOWS * p->in->settings->settle))
        return GO_ON;
    json_object_del(p->binding.progress, "operation");
    binding_await(&p->binding, NULL, 0);
    if (state == STATE_FAILED)
        return operation_failed(p, aim, operation);
    /* Reads lag from the end of a create, however long it took. */
    if (operation && phase_of(aim) == PHASE_CREATE)
        p->binding.bound.at = p->in->now;
    return GO_ON;
}

/* Reads the resource that @id, which may be NULL, proposes into @seen, or failing that one that a lookup finds. */
static enum flow observe_proposed(struct pass *p, const char *id, json_t *key)
{
    bool named = p->kind->identity == ID_NAMED;
    const struct read *read = p->policy.observe_only && (named || !id) ? p->kind->lookups : NULL;
    struct scope s = pass_scope(p, NULL);
    struct error err;

    if (id && observe(p, id, key, &p->seen) == STOP)
        return STOP;
    s.id = id;
    s.key = key;
    for (; read && read->op.action && !sighting_exists(&p->seen); read++) {
        json_auto_t *items = NULL;

        if (observe_items(p, read, &s, &items) == STOP)
            return STOP;
        s.raw = json_array_get(items, 0);
        json_auto_t *have = s.raw ? decode_fields(p->kind->fields, s.raw, &s, &err) : NULL;
        json_auto_t *found = wanted_select(p->kind, have, FIELD_KEY);
        const char *found_id = named ? id : tree_text(s.raw, p->kind->id_path);

        if (have && found_id && observe(p, found_id, found, &p->seen) == STOP)
            return STOP;
    }
    return GO_ON;
}

/* Whether @seen is the bound resource under another spelling of its id. */
static bool is_respelled(const struct pass *p)
{
    struct scope s = pass_scope(p, &p->seen);
    AUTO_FREE char *canonical = identity_canonical(&s);

    /* A resource that was renamed keeps its canonical id, and its old name is no spelling of it. */
    return !p->kind->renamed.op.action &&
           text_equal(canonical, text_or(p->binding.bound.canonical, p->binding.bound.id));
}

/* An external name that somebody has changed to another existing resource moves the binding there. */
static enum flow consider_rebinding(struct pass *p, bool *rebound)
{
    const char *name = p->external_name;
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);

    if (p->kind->identity == ID_DERIVED || object_deleting(p->in->object) || !kind_is_id(p->kind, name) ||
        binding_record(&p->binding, name) || text_is(p->binding.former, name) || p->stored.unpublished ||
        p->stored.intent)
        return GO_ON;
    if (observe_proposed(p, name, key) == STOP)
        return STOP;
    *rebound = sighting_exists(&p->seen) && !is_respelled(p);
    if (!*rebound)
        return GO_ON;
    enum proof proof = PROOF_NONE;

    binding_leave(&p->binding);
    if (proof_find(p, &p->seen, true, &proof) == STOP)
        return STOP;
    decision_event(p->out, "Normal", "ReboundExternalResource", "Now bound to %s; %s is left as it is", name,
                   p->binding.bound.id);
    reclaim_bind(p, &p->seen, proof, false);
    return GO_ON;
}

/* An update that gives the resource a new id may have gone through without our hearing of it. */
static enum flow follow_move(struct pass *p)
{
    json_auto_t *ids = NULL;

    if (observe_search(p, NULL, NULL, p->binding.moving, &ids) == STOP)
        return STOP;
    if (!json_array_size(ids))
        return GO_ON;
    binding_rename(&p->binding, tree_text(ids, "0"), p->in->now);
    return observe(p, tree_text(ids, "0"), p->binding.bound.key, &p->seen);
}

/* A create may give only a provisional id. The read then tells the lasting one, once AWS knows it. */
static enum flow follow_lasting_id(struct pass *p)
{
    struct scope s = pass_scope(p, &p->seen);
    json_auto_t *id = template_value(p->kind->observe.op.new_id, &s);

    if (!kind_is_id(p->kind, json_string_value(id)) || binding_is(&p->binding, json_string_value(id)))
        return GO_ON;
    binding_rename(&p->binding, json_string_value(id), p->in->now);
    return observe(p, json_string_value(id), p->binding.bound.key, &p->seen);
}

static enum flow read_bound(struct pass *p)
{
    bool rebound = false;

    if (await_operation(p) == STOP || consider_rebinding(p, &rebound) == STOP)
        return STOP;
    if (!rebound && observe(p, p->binding.bound.id, p->binding.bound.key, &p->seen) == STOP)
        return STOP;
    if (!sighting_exists(&p->seen) && p->binding.moving && follow_move(p) == STOP)
        return STOP;
    if (sighting_exists(&p->seen) && p->kind->observe.op.new_id && follow_lasting_id(p) == STOP)
        return STOP;
    if (!sighting_exists(&p->seen))
        return GO_ON;
    struct record *bound = &p->binding.bound;

    if (proof_review(p, bound, &p->seen) == STOP)
        return STOP;
    if (bound->presence == PRESENCE_UNSEEN)
        bound->presence = PRESENCE_SEEN;
    if (json_object_size(p->seen.key))
        member_set_tree(&bound->key, p->seen.key);
    if (proof_has_owner_tag(p, &p->seen)) {
        member_set_text(&bound->retry, sighting_tag(&p->seen, RETRY_TAG));
        binding_found(&p->binding, bound->retry);
    }
    return GO_ON;
}

static const char *status_id(const struct pass *p)
{
    return binding_status_id(p->kind, p->in->object);
}

/* The id that an object without a resource points at, if any. @key is completed from the external name. */
static char *proposed_id(const struct pass *p, json_t *key)
{
    const struct kind *kind = p->kind;

    if (kind->identity == ID_ASSIGNED && kind_is_id(kind, p->external_name))
        return xstrdup(p->external_name);
    if (kind->identity == ID_ASSIGNED)
        return kind_is_id(kind, status_id(p)) ? xstrdup(status_id(p)) : NULL;
    char *id = naming_foreseen(p, key);
    json_auto_t *parsed = identity_parse(kind, p->external_name);

    /* Another spelling of the same id may tell a part of the key that the spec leaves out. */
    if (id && identity_spells(kind, p->external_name, id))
        json_object_update_missing(key, parsed);
    if (id || !parsed)
        return id;
    json_object_update(key, parsed);
    return naming_foreseen(p, key);
}

/* With both copies of the binding lost, the status still tells which name the resource was made under. It counts
 * unless the external name leads to another resource. */
static enum flow observe_by_status(struct pass *p, json_t *key)
{
    const struct kind *kind = p->kind;
    CLEANUP(sighting_free) struct sighting shown = { 0 };

    if (kind->identity != ID_NAMED || text_empty(status_id(p)) || (p->external_name && sighting_exists(&p->seen)))
        return GO_ON;
    AUTO_FREE char *name = kind->name_in ? kind->name_in(status_id(p)) : xstrdup(status_id(p));

    if (observe(p, name, key, &shown) == STOP)
        return STOP;
    if (sighting_exists(&shown)) {
        sighting_free(&p->seen);
        p->seen = shown;
        shown = (struct sighting){ 0 };
    }
    return GO_ON;
}

/* The spec's key, with the parts that only a status has, if that is about the resource which the object names. */
static json_t *proposed_key(const struct pass *p)
{
    json_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);
    json_auto_t *shown = wanted_select(p->kind, tree_get(p->in->object, "status.atProvider"), FIELD_KEY);

    FIELD_EACH(field, p->kind->fields)
        if ((field->flags & FIELD_STATUS) && (!p->external_name || text_equal(p->external_name, status_id(p))))
            tree_put(key, field->name, json_incref(tree_get(shown, field->name)));
    return key;
}

/* An object that only observes needs no proof. Any other stays without a resource unless it has some. */
static enum flow adopt(struct pass *p)
{
    bool given = p->kind->identity == ID_ASSIGNED || naming_is_given(p, &p->seen);
    enum proof proof = PROOF_NONE;

    if (proof_find(p, &p->seen, given, &proof) == STOP)
        return STOP;
    if (proof != PROOF_NONE || !p->policy.writes || kind_only_reads(p->kind)) {
        reclaim_bind(p, &p->seen, proof, false);
        return GO_ON;
    }
    enum flow flow = object_deleting(p->in->object) ? GO_ON : reclaim_refuse(p, &p->seen);

    sighting_free(&p->seen);
    return flow;
}

static enum flow read_proposed(struct pass *p)
{
    json_auto_t *key = proposed_key(p);
    AUTO_FREE char *id = proposed_id(p, key);
    bool existed = object_annotation(p->in->object, ANNOTATION_SUCCEEDED) || text_equal(status_id(p), id);

    /* Without an external name this is no import, and the create finds what is there. */
    if ((p->kind->flags & KIND_SETTING) && !p->external_name && p->policy.create && !object_deleting(p->in->object))
        return GO_ON;
    if (observe_proposed(p, id, key) == STOP || observe_by_status(p, key) == STOP)
        return STOP;
    if (sighting_exists(&p->seen))
        return adopt(p);
    if (!id || p->kind->identity != ID_ASSIGNED || existed || object_deleting(p->in->object))
        return GO_ON;
    return pass_fail(p, PHASE_OBSERVE,
                     "external resource does not exist: account %s has no %s%s%s, and an import never creates; correct "
                     "the annotation " ANNOTATION_EXTERNAL_NAME " or the region, or remove the annotation to have a "
                     "new resource made",
                     p->account, id, p->region ? " in " : "", text_or(p->region, ""));
}

enum flow identify(struct pass *p)
{
    if (!p->binding.bound.id && !p->binding.intent) {
        /* A create of ours that came to nothing leaves nothing of ours to delete. */
        if (!(object_deleting(p->in->object) && p->source == BINDING_FOUND) && read_proposed(p) == STOP)
            return STOP;
        if (!sighting_exists(&p->seen))
            recover_unknown_past(p);
    }
    if (p->binding.intent) {
        if (recover_intent(p) == STOP)
            return STOP;
        /* If the create came to nothing, the user may since have named a resource to import. And somebody else may have
         * taken the name, whose resource a create that puts would overwrite. */
        bool named = p->kind->identity != ID_ASSIGNED && !p->binding.bound.id && !p->binding.intent;

        if ((named || naming_is_import(p)) && !object_deleting(p->in->object) && read_proposed(p) == STOP)
            return STOP;
    }
    if (p->binding.bound.id && read_bound(p) == STOP)
        return STOP;
    p->identified = true;
    return GO_ON;
}
