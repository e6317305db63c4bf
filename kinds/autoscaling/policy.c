#include "kinds/autoscaling/hooks.h"

const char *autoscaling_policy_type(const struct scope *s)
{
    return text_or(tree_text(s->want, "policyType"), text_or(tree_text(s->have, "policyType"), "SimpleScaling"));
}
