#include "common/engine/diff.h"
#include "kinds/ec2/hooks.h"

json_t *ec2_read_service_regions(json_t *found, UNUSED const struct scope *s)
{
    return found ? tree_collect(found, "region") : NULL;
}

/* A service's own region is always supported, whether or not it is listed, and cannot be removed. */
static json_t *elsewhere(json_t *values, const struct scope *s)
{
    json_t *others = json_array(), *value;

    TREE_EACH(value, values)
        if (!tree_is(value, "", s->region))
            json_array_append(others, value);
    return others;
}

bool ec2_same_service_regions(json_t *want, json_t *have, const struct scope *s)
{
    const struct field *field = kind_field(s->kind, "supportedRegions");
    json_auto_t *wanted = elsewhere(want, s), *present = elsewhere(have, s);
    json_auto_t *missing = diff_missing(field, wanted, present, s), *surplus = diff_surplus(field, wanted, present, s);

    return !json_array_size(missing) && !json_array_size(surplus);
}

/* Additions and removals go in one call, since a service cannot be without a load balancer or an address type. */
int ec2_plan_service_set(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *wanted = elsewhere(change->want, s), *present = elsewhere(change->have, s);
    json_auto_t *missing = diff_missing(change->field, wanted, present, s);
    json_auto_t *surplus = diff_surplus(change->field, wanted, present, s);
    AUTO_FREE char *add = xasprintf("Add%s", change->field->param);
    AUTO_FREE char *drop = xasprintf("Remove%s", change->field->param);

    return call_plan(&change->update->op,
                     json_pack("{s:O*, s:O*}", add, json_array_size(missing) ? missing : NULL, drop,
                               json_array_size(surplus) ? surplus : NULL),
                     s, call, err);
}
