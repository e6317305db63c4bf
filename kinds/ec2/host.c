#include "kinds/ec2/hooks.h"

/* AWS also names the family of a host that takes only one of its types. */
bool ec2_same_host_family(json_t *want, json_t *have, const struct scope *s)
{
    return tree_is_zero(want) || (tree_equal(want, have) && tree_is_zero(tree_get(s->have, "instanceType")));
}
