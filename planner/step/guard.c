#include "planner/step/guard.h"

#include "common/engine/identity.h"
#include "planner/step/claim.h"
#include "planner/step/proof.h"
#include "planner/step/unseen.h"

enum flow guard_uninstalling(struct pass *p, bool *uninstalling)
{
    json_t *answer = pass_read(p, json_pack("{s:b}", "definition", true));

    *uninstalling = tree_true(answer, "going");
    if (tree_text(answer, "error"))
        return pass_fail(p, PHASE_DELETE, "cannot tell whether the object is going only because its CRD is: %s",
                         tree_text(answer, "error"));
    return answer ? GO_ON : STOP;
}

const char *guard_awaited(const struct pass *p)
{
    int64_t created = object_created(p->in->object);

    if (!p->restored || p->in->now >= created + pass_restore_time(p))
        return NULL;
    return text_or(tree_text(p->in->links, "missing"), tree_text(p->in->links, "waiting"));
}

static json_t *read_claims(struct pass *p, const struct record *record, const struct sighting *target)
{
    if (sighting_exists(target))
        return pass_claims(p, target);
    AUTO_FREE char *claim = claim_of_record(p->kind, &p->binding, record);

    return pass_read(p, json_pack("{s:s}", "claim", claim));
}

enum flow guard_ask(struct pass *p, enum act act, const struct sighting *target, struct permit *permit)
{
    const struct record *record = act == ACT_CREATE || act == ACT_MANAGE
                                      ? binding_record(&p->binding, p->binding.bound.id)
                                      : binding_record(&p->binding, target->id);
    bool doubted = record && sighting_exists(target) &&
                   (record->proof == PROOF_CLAIMED || (record->proof == PROOF_NONE && proof_has_name_tags(p, target)));
    AUTO_FREE char *unlike = doubted ? proof_difference(p, target, false) : NULL;
    json_auto_t *self = claimant_of(p->in->type, p->in->object, &p->binding);
    struct petition asked = { .act = act,
                              .policy = &p->policy,
                              .self = self,
                              .claims = record ? read_claims(p, record, target) : NULL,
                              .record = record,
                              .exists = sighting_exists(target),
                              .unseen = act == ACT_DELETE && record && unseen_is_deletable(p, record, target),
                              .retired = record && record != &p->binding.bound,
                              .tags = tree_get(target->have, "tags"),
                              .unlike = unlike,
                              .awaited = guard_awaited(p),
                              .consent = record && proof_consents(p, record->id),
                              .deleting = object_deleting(p->in->object) };

    if ((record && !asked.claims) || (asked.deleting && guard_uninstalling(p, &asked.uninstalling) == STOP))
        return STOP;
    *permit = permit_judge(&asked);
    if (act != ACT_MANAGE)
        return GO_ON;
    if (permit->contested)
        member_set_text(&p->binding.yielded, object_uid(p->in->object));
    else if (permit->ruling == RULING_GRANTED)
        free(TAKE(p->binding.yielded));
    return GO_ON;
}

enum flow guard_report(struct pass *p, enum phase phase, const struct permit *permit)
{
    if (permit->ruling == RULING_GRANTED)
        return GO_ON;
    if (permit->ruling == RULING_NOT_YET)
        return pass_wait(p);
    /* A change of the claimants wakes the object. What else is lacking may come by itself. */
    return (permit->ruling == RULING_OUTRANKED ? pass_report : pass_fail)(p, phase, "%s", permit->reason);
}

/* The end of the freeze wakes the object. */
static enum flow hold_for_freeze(struct pass *p, enum phase phase)
{
    const char *config = text_or(tree_text(p->want.spec, "providerConfigRef.name"), "default");
    const char *write = phase == PHASE_CREATE ? "create" : phase == PHASE_DELETE ? "delete" : "update";

    return pass_report(p, PHASE_FROZEN,
                       "the %s waits, since ProviderConfig \"%s\" has the annotation " ANNOTATION_PAUSED
                       "; remove that to let writes to AWS go on",
                       write, config);
}

enum flow guard(struct pass *p, enum act act, enum phase phase, const struct sighting *target, enum proof *proof)
{
    CLEANUP(permit_free) struct permit permit = { 0 };

    if (guard_ask(p, act, target, &permit) == STOP)
        return STOP;
    if (proof)
        *proof = permit.proof;
    if (guard_report(p, phase, &permit) == STOP)
        return STOP;
    return pass_is_frozen(p) ? hold_for_freeze(p, phase) : GO_ON;
}
