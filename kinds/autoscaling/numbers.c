/* Numbers for which 0 is a value, so that -1 stands for none. */
#include "kinds/autoscaling/hooks.h"

json_t *autoscaling_write_unless_negative(json_t *value, UNUSED const struct scope *s)
{
    return tree_int(value, "") < 0 ? NULL : json_integer(tree_int(value, ""));
}

bool autoscaling_same_or_none(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_int(want, "") == (have ? tree_int(have, "") : -1);
}
