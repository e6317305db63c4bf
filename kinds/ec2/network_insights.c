#include "kinds/ec2/hooks.h"

/* AWS reports the id of what it was given the ARN of. */
json_t *ec2_normal_arn_or_id(json_t *value)
{
    const char *slash = strrchr(text_or(json_string_value(value), ""), '/');

    return slash ? json_string(slash + 1) : json_incref(value);
}

/* Adds "awaited", the status as it counts for readiness. */
json_t *ec2_pick_awaited(json_t *item, const struct scope *s)
{
    json_t *analysis = json_copy(item);

    if (!json_is_false(tree_get(s->want, "waitForCompletion")) || !tree_is(item, "status", "running"))
        json_object_set(analysis, "awaited", tree_get(item, "status"));
    return analysis;
}
