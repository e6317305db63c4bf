/* Differences that only a new resource can mend. The binding's basis is a digest of the fixed values that were
 * wanted when the resource was made or adopted: while it stands, a replacement would change nothing. */
#include "planner/step/replace.h"

#include "common/engine/diff.h"
#include "planner/step/create.h"
#include "planner/step/delete.h"
#include "planner/step/harm.h"
#include "planner/step/naming.h"
#include "planner/step/replace_old.h"

static bool policies_allow(const struct pass *p)
{
    return p->policy.create && p->policy.update && p->policy.delete && !p->policy.orphan;
}

static bool is_wanted(const struct pass *p, const char *order)
{
    bool changed = !text_is(p->binding.basis, p->want.basis.text);

    if (!policies_allow(p) || text_equal(order, "never"))
        return false;
    if (pass_replace_is_ordered(p))
        return changed || p->binding.origin != ORIGIN_CREATED;
    return changed && (p->kind->flags & KIND_DISPOSABLE);
}

/* A successor under the same key would be the old resource again, and a binding tells its resources apart by id. */
static bool can_coexist(const struct pass *p)
{
    json_auto_t *key = wanted_select(p->kind, p->want.create, FIELD_KEY);
    AUTO_FREE char *id = naming_foreseen(p, key);

    if (!(p->kind->flags & KIND_COEXISTS) || (id && binding_is(&p->binding, id)))
        return false;
    return !(p->kind->flags & KIND_CHECK_FIRST) || !tree_equal(key, p->binding.bound.key);
}

bool replace_is_due(const struct pass *p)
{
    return can_coexist(p) && is_wanted(p, object_annotation(p->in->object, ANNOTATION_REPLACE));
}

static char *way_forward(const struct pass *p, const char *order)
{
    if (text_equal(order, "never"))
        return xstrdup("restore the value, or remove the annotation " ANNOTATION_REPLACE ": never");
    if (!policies_allow(p))
        return xasprintf("restore the value; a replacement needs the policies Create, Update and Delete, no "
                         "deletionPolicy Orphan, and the annotation " ANNOTATION_REPLACE ": %s",
                         p->seen.id);
    if (text_is(p->binding.basis, p->want.basis.text) && p->binding.origin == ORIGIN_CREATED)
        return xstrdup("the resource was made from these very values, so a replacement would not help: set the field "
                       "to AWS's value, or remove it");
    if (text_is(p->binding.consumed, order))
        return xstrdup("restore the value; the annotation " ANNOTATION_REPLACE " has been used once, so remove it and "
                       "set it again to have the resource destroyed and made anew");
    return xasprintf("restore the value, or set the annotation " ANNOTATION_REPLACE ": %s to have the resource "
                     "destroyed and made anew",
                     p->seen.id);
}

enum flow replace(struct pass *p, const struct change *first)
{
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE);

    if (!text_equal(order, p->binding.consumed))
        free(TAKE(p->binding.consumed));
    if (!first) {
        member_set_text(&p->binding.basis, p->want.basis.text);
        return GO_ON;
    }
    if (!is_wanted(p, order)) {
        AUTO_FREE char *difference = diff_describe(first);
        AUTO_FREE char *advice = way_forward(p, order);

        pass_report(p, PHASE_UPDATE, "refuse to update the external resource: %s, and %s; %s", difference,
                    first->removed ? "AWS cannot clear it. To keep it as it is, put it in initProvider"
                                   : "that field cannot change",
                    advice);
        return GO_ON;
    }
    harm_note_replacement(p);
    if (can_coexist(p) || (replace_parent_was_left(p) && replace_leaves_old(p)))
        return create(p, true);
    if (create_check(p) == STOP || delete_resource(p, &p->seen) == STOP)
        return STOP;
    p->binding.bound.presence = PRESENCE_DELETED;
    return create(p, false);
}
