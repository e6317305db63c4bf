/* An empty block asks for a warm pool with AWS's defaults, so a minSize of -1 stands for none. */
#include "kinds/autoscaling/hooks.h"

#include "common/engine/diff.h"

static bool is_removed(const json_t *want)
{
    return tree_int(want, "minSize") < 0;
}

static bool is_going(const struct scope *s)
{
    return tree_is(s->raw, "WarmPoolConfiguration.Status", "PendingDelete");
}

bool autoscaling_same_warm_pool(json_t *want, json_t *have, const struct scope *s)
{
    if (is_removed(want))
        return !have;
    return have && !is_going(s) && diff_same_item(kind_field(s->kind, "warmPool"), want, have, s);
}

/* Unless it is forced, AWS deletes only an empty pool. */
int autoscaling_remove_warm_pool(const struct scope *s, json_t **call, struct error *err)
{
    json_t *pool = tree_get(s->have, "warmPool");
    bool force = tree_true(s->have, "forceDelete") || tree_true(s->have, "forceDeleteWarmPool");

    if (!pool || is_going(s))
        return pool ? PLAN_WAIT : PLAN_NOTHING;
    if (force || !tree_int(s->have, "warmPoolSize"))
        return call_plan(CALL("DeleteWarmPool"), json_pack("{s:b}", "ForceDelete", force), s, call, err);
    if (!tree_int(pool, "minSize") && !tree_int(pool, "maxGroupPreparedCapacity"))
        return PLAN_WAIT;
    return call_plan(CALL("PutWarmPool"), json_pack("{s:i, s:i}", "MinSize", 0, "MaxGroupPreparedCapacity", 0), s, call,
                     err);
}

/* Every setting is sent: as it is wanted, at its default if it was removed, or else as it is. */
int autoscaling_plan_warm_pool(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    if (is_removed(change->want) || is_going(s))
        return autoscaling_remove_warm_pool(s, call, err);
    json_auto_t *pool = change->have ? tree_copy(change->have) : json_object();

    FIELD_EACH(field, change->field->fields)
        if (json_object_get(change->want, field->name))
            tree_put(pool, field->name, diff_asked(field, change->want));
    json_t *params = call_encode(change->field, pool, s);

    if (tree_get(pool, "instanceReusePolicy"))
        tree_put(params, "InstanceReusePolicy.ReuseOnScaleIn",
                 json_boolean(tree_true(pool, "instanceReusePolicy.reuseOnScaleIn")));
    return call_plan(CALL("PutWarmPool"), params, s, call, err);
}
