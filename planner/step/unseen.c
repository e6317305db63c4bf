#include "planner/step/unseen.h"

bool unseen_is(const struct pass *p, const struct record *record, const struct sighting *sighting)
{
    return record->id && record->presence == PRESENCE_UNSEEN && record->setup == SETUP_PENDING &&
           sighting->state == STATE_ABSENT && p->kind->create.action;
}

bool unseen_is_deletable(const struct pass *p, const struct record *record, const struct sighting *sighting)
{
    return unseen_is(p, record, sighting) && proof_suffices(record->proof) && !kind_reuses_ids(p->kind) &&
           p->kind->delete.action;
}

char *unseen_way_on(struct pass *p, const char *mark)
{
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE);

    if (!text_equal(order, p->binding.consumed))
        free(TAKE(p->binding.consumed));
    if (text_is(p->binding.consumed, mark))
        return xstrdup("remove the annotation " ANNOTATION_REPLACE ", which has been used once, and set it again");
    return xasprintf("set the annotation " ANNOTATION_REPLACE ": %s", mark);
}

static enum flow stop(struct pass *p, const char *id)
{
    AUTO_FREE char *way = unseen_way_on(p, id);

    return pass_fail(
        p, PHASE_CREATE,
        "%s made %s, but no read has ever shown it, so trimtab does not create another. Look for it in "
        "AWS: if it is there, trimtab cannot read it, which is a bug to report; if it has been deleted, %s",
        p->kind->create.action, id, way);
}

/* A kind that holds no data follows its spec, which allows one create for each change. */
static bool spec_describes_another(const struct pass *p)
{
    return (p->kind->flags & KIND_DISPOSABLE) && !text_is(p->binding.basis, p->want.basis.text) &&
           !text_equal(object_annotation(p->in->object, ANNOTATION_REPLACE), "never");
}

/* A backup may have caught the binding between the create and the first read. This allows one create for a restore. */
static bool predates_restore(const struct pass *p)
{
    return p->restored && p->binding.bound.at < object_created(p->in->object);
}

enum flow unseen_check_bound(struct pass *p)
{
    if (!unseen_is(p, &p->binding.bound, &p->seen) || predates_restore(p) || pass_replace_is_ordered(p) ||
        spec_describes_another(p))
        return GO_ON;
    return stop(p, p->binding.bound.id);
}

enum flow unseen_check_intent(struct pass *p)
{
    const struct intent *intent = p->binding.intent;
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE), *action = p->kind->create.action;
    const char *mark = text_or(intent->returned, text_or(intent->token, "again"));

    if (!action || (!intent->returned && !intent->accepted))
        return GO_ON;
    if (object_deleting(p->in->object)) {
        decision_event(p->out, "Warning", "UnseenExternalResource",
                       "%s succeeded, but no read has ever shown %s, so it is not deleted. Look for it in AWS", action,
                       text_or(intent->returned, "what it made"));
        return GO_ON;
    }
    if (text_equal(order, mark) && !text_is(p->binding.consumed, mark)) {
        member_set_text(&p->binding.consumed, mark);
        return GO_ON;
    }
    if (intent->returned)
        return stop(p, mark);
    AUTO_FREE char *way = unseen_way_on(p, mark);

    return pass_fail(p, PHASE_CREATE,
                     "%s succeeded, but its reply names no resource and no search has found one, so trimtab does not "
                     "create another. Look for it in AWS: if it is there, that is a bug to report%s; if it is not, %s",
                     action, p->binding.bound.id ? "" : ", and the annotation " ANNOTATION_EXTERNAL_NAME " imports it",
                     way);
}
