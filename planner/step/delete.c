#include "planner/step/delete.h"

#include "planner/step/attempt.h"
#include "planner/step/guard.h"
#include "planner/step/identify.h"
#include "planner/step/observe.h"
#include "planner/step/proof.h"
#include "planner/step/reclaim.h"
#include "planner/step/twins.h"
#include "planner/step/unseen.h"

enum { GRANT_WINDOWS = 60, MOMENT_SHARE = 6 }; /* a number of settle windows; a fraction of one */

static int plan_delete(const struct scope *s, json_t **call, struct error *err)
{
    return s->kind->delete.action ? call_plan(&s->kind->delete, NULL, s, call, err) : PLAN_RELEASE;
}

static const struct rule deletion[] = { { RULE_HOOK, .hook = plan_delete }, { 0 } };

enum flow delete_resource(struct pass *p, const struct sighting *sighting)
{
    struct scope s = pass_scope(p, sighting);
    AUTO_FREE char *aim = xasprintf("delete %s", sighting->id);
    json_auto_t *scratch = json_object();
    CLEANUP(permit_free) struct permit permit = { 0 };
    const struct record *record = binding_record(&p->binding, sighting->id);

    if (record && record->setup == SETUP_UNTOUCHED)
        return GO_ON;
    if (guard_ask(p, ACT_DELETE, sighting, &permit) == STOP)
        return STOP;
    if (permit.ruling == RULING_UNPROVEN || permit.ruling == RULING_OUTRANKED) {
        decision_event(p->out, "Normal", "ReleasedExternalResource", "%s is left as it is, since %s", sighting->id,
                       permit.ruling == RULING_UNPROVEN ? "nothing shows that it is this object's"
                                                        : "another object has a claim to it");
        return GO_ON;
    }
    if (guard_report(p, PHASE_DELETE, &permit) == STOP)
        return STOP;
    if (sighting->state == STATE_DELETING && object_deleting(p->in->object))
        pass_ready(p, "Deleting",
                   xasprintf("AWS reports the state \"%s\"", tree_text(sighting->raw, p->kind->states.path)));
    if (sighting->state == STATE_DELETING)
        return pass_wait(p);
    if (!binding_is(&p->binding, sighting->id))
        s.progress = scratch;
    s.entangled = tree_get(p->in->links, "entangled");
    int plan = attempt_plan(p, aim, PHASE_DELETE, sighting, p->kind->before_delete, &s, "AWS does not show its effect");

    if (plan == PLAN_NOTHING) {
        plan = attempt_plan(p, aim, PHASE_DELETE, sighting, deletion, &s, "AWS still lists the resource");
        tree_put_text(p->out->call, "note.target", sighting->id);
    }
    if (tree_true(attempt_entry(p->in->memory, aim), "stuck"))
        pass_wait(p);
    return plan == PLAN_RELEASE ? GO_ON : STOP;
}

/* With no read to go by, the rules that precede a delete cannot run, and only the delete's own reply can end it. */
static enum flow delete_unseen(struct pass *p, const struct record *record, const struct sighting *sighting)
{
    struct scope s = pass_scope(p, sighting);
    AUTO_FREE char *aim = xasprintf("delete %s", record->id);
    CLEANUP(permit_free) struct permit permit = { 0 };
    json_auto_t *call = NULL;
    struct error err;
    bool deletable = unseen_is_deletable(p, record, sighting) && plan_delete(&s, &call, &err) == PLAN_CALL;

    if (deletable && guard_ask(p, ACT_DELETE, sighting, &permit) == STOP)
        return STOP;
    if (!deletable || permit.ruling == RULING_OUTRANKED) {
        decision_event(p->out, "Warning", "UnseenExternalResource",
                       "%s was made, but no read has ever shown it, so it is not deleted. Look for it in AWS",
                       record->id);
        return GO_ON;
    }
    if (attempt_held(p, aim, PHASE_DELETE))
        return STOP;
    attempt_make(p, aim, PHASE_DELETE, sighting, TAKE(call), "the binding does not record it");
    tree_put_text(p->out->call, "note.target", record->id);
    tree_put(p->out->call, "note.unseen", json_true());
    return STOP;
}

/* Deletes the resource of @record. GO_ON with @gone unset means that it is unseen, but not yet proved absent. */
static enum flow remove_record(struct pass *p, const struct record *record, const struct sighting *sighting, bool *gone)
{
    int64_t proved = absence_proved_at(p, record, sighting);

    *gone = sighting_exists(sighting) || p->in->asked >= proved;
    if (sighting_exists(sighting))
        return delete_resource(p, sighting);
    if (*gone && unseen_is(p, record, sighting))
        return delete_unseen(p, record, sighting);
    if (!*gone)
        p->recheck = p->recheck ? min64(p->recheck, proved) : proved;
    return GO_ON;
}

enum flow delete_retired(struct pass *p)
{
    for (struct record *record = p->binding.retire, *next; record; record = next) {
        CLEANUP(sighting_free) struct sighting old = { 0 };
        const char *id = record->id;
        bool gone = !p->policy.delete;

        /* Forgetting an identifier frees every record of it, and a stored list may repeat one. */
        for (next = record->next; next && text_equal(next->id, id);)
            next = next->next;
        if (!gone && (observe(p, id, record->key, &old) == STOP ||
                      (sighting_exists(&old) && proof_review(p, record, &old) == STOP) ||
                      remove_record(p, record, &old, &gone) == STOP))
            return STOP;
        if (gone)
            binding_forget_retired(&p->binding, id);
    }
    return GO_ON;
}

static char *name_dependants(const struct pass *p)
{
    struct buffer names = { 0 };
    json_t *dependant;

    TREE_EACH(dependant, tree_get(p->in->links, "dependants"))
        buffer_printf(&names, "%s%s", names.length ? ", " : "", text_or(tree_text(dependant, "name"), "?"));
    return names.data;
}

/* How long after the object's deletion @dependant holds it back. AWS does not protect a grant, so a live user of one
 * gets a moment to be deleted as well, and then the time that a cluster takes to go. */
static int64_t patience(const struct pass *p, const json_t *dependant)
{
    int64_t settle = p->in->settings->settle;
    bool user = (p->kind->flags & KIND_GRANT) && tree_true(dependant, "outside");

    if (tree_true(dependant, "deleting"))
        return user ? GRANT_WINDOWS * settle : settle;
    return user ? SECOND + (settle / MOMENT_SHARE) : 0;
}

static enum flow await_others(struct pass *p)
{
    int64_t longest = 0;
    json_t *finalizer, *dependant;

    TREE_EACH(finalizer, tree_get(p->in->object, "metadata.finalizers")) {
        if (tree_is(finalizer, "", FINALIZER))
            continue;
        pass_ready(p, "Deleting", xasprintf("waiting for the finalizer %s", json_string_value(finalizer)));
        return STOP;
    }
    TREE_EACH(dependant, tree_get(p->in->links, "dependants"))
        longest = max64(longest, patience(p, dependant));
    int64_t limit = clock_parse(tree_text(p->in->object, "metadata.deletionTimestamp")) + longest;

    /* A plan shows the delete that follows the wait. */
    if (!longest || p->in->now >= limit || p->in->settings->preview)
        return GO_ON;
    pass_ready(p, "Deleting", xstrdup("waiting for the objects that refer to this one to be deleted first"));
    return pass_wake(p, limit);
}

static enum flow remove_all(struct pass *p)
{
    bool gone = true, uninstalling = false;

    if (guard_uninstalling(p, &uninstalling) == STOP)
        return STOP;
    if (uninstalling) {
        decision_event(p->out, "Normal", "ReleasedExternalResource", "The CRD is being deleted, so %s is left as it is",
                       text_or(p->binding.bound.id, "AWS"));
        return GO_ON;
    }
    if (await_others(p) == STOP || pass_connect(p) == STOP || identify(p) == STOP)
        return STOP;
    /* A binding from a backup may not know of the resource that was made in place of its own. */
    if (p->restored && !sighting_exists(&p->seen) && p->binding.bound.presence != PRESENCE_DELETED &&
        reclaim_by_owner_tag(p) == STOP)
        return STOP;
    if (twins_search(p) == STOP || delete_retired(p) == STOP)
        return STOP;
    if (p->binding.bound.id && remove_record(p, &p->binding.bound, &p->seen, &gone) == STOP)
        return STOP;
    if (gone && !p->binding.retire)
        return GO_ON;
    pass_ready(p, "Deleting", xstrdup("AWS does not show a resource that was made moments ago; waiting to be sure"));
    return pass_wait(p);
}

void delete_object(struct pass *p)
{
    bool nothing =
        p->source == BINDING_FOUND && !p->binding.bound.id && !p->binding.intent && !p->binding.doubt && !p->restored;

    pass_ready(p, "Deleting", NULL);
    p->release = nothing || kind_only_reads(p->kind) || !p->policy.delete || remove_all(p) == GO_ON;
    if (p->release && p->binding.bound.presence == PRESENCE_DELETED)
        decision_event(p->out, "Normal", "DeletedExternalResource", "Deleted %s", p->binding.bound.id);
    if (p->release && p->problem)
        decision_event(p->out, "Warning", "CannotDeleteExternalResource", "%s", p->problem);
    AUTO_FREE char *dependants = name_dependants(p);

    if (p->problem && p->problem_phase == PHASE_DELETE && dependants) {
        AUTO_FREE char *problem = p->problem;

        p->problem = xasprintf("%s; these objects still refer to it: %s", problem, dependants);
    }
}
