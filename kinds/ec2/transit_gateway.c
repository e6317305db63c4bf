#include "kinds/ec2/hooks.h"

/* AWS makes a default route table only with a new gateway. */
json_t *ec2_fixed_if_enable(json_t *value, UNUSED const json_t *want)
{
    return tree_is(value, "", "enable") ? json_incref(value) : NULL;
}

/* Enabling can take days, so it counts as done once AWS has begun. */
json_t *ec2_read_encryption_support(json_t *found, UNUSED const struct scope *s)
{
    return json_string(text_among(json_string_value(found), "enabling enabled") ? "enable" : "disable");
}
