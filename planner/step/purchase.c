#include "planner/step/purchase.h"

#include "planner/step/unseen.h"

/* The id of what the object has had, or NULL. With both copies of the binding lost, the object itself still tells. */
static const char *earlier_id(const struct pass *p)
{
    const char *shown = binding_status_id(p->kind, p->in->object);

    if (p->binding.bound.id || shown)
        return text_or(p->binding.bound.id, shown);
    if (!object_annotation(p->in->object, ANNOTATION_SUCCEEDED))
        return NULL;
    return text_or(p->external_name, object_name(p->in->object));
}

enum flow purchase_check(struct pass *p)
{
    const char *order = object_annotation(p->in->object, ANNOTATION_REPLACE), *id = earlier_id(p);
    bool lost = json_array_size(p->binding.lost) > 0;

    if (!(p->kind->flags & KIND_PURCHASE) || (!id && !lost))
        return GO_ON;
    /* Each lost create moves the doubt on, so an order that ended in one does not stand for another. */
    AUTO_FREE char *mark = lost ? xasprintf("%s-%llx", text_or(id, "again"), (long long)p->binding.doubt) : xstrdup(id);

    if (text_equal(order, mark) && !text_is(p->binding.consumed, mark))
        return GO_ON;
    AUTO_FREE char *way = unseen_way_on(p, mark);
    AUTO_FREE char *why = lost ? xstrdup("an earlier purchase may have gone through, though AWS does not show it")
                               : xasprintf("%s has ended or is gone", id);

    if (!sighting_exists(&p->seen))
        pass_ready(p, "Unavailable", xstrdup(why));
    return pass_report(p, PHASE_CREATE,
                       "%s. Another would cost money, so trimtab does not buy it unasked; to buy it, %s", why, way);
}
