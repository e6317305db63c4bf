#include "kinds/wafv2/hooks.h"

/* A new object with a key for each block. WAF writes IPv6 addresses out in full. */
static json_t *as_set(json_t *addresses)
{
    json_t *set = json_object(), *address;

    TREE_EACH(address, addresses) {
        json_auto_t *normal = normal_cidr(address);

        json_object_set_new(set, text_or(json_string_value(normal), ""), json_true());
    }
    return set;
}

/* A set may have 10,000 addresses, which is too many to compare each with each. */
bool wafv2_same_addresses(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *wanted = as_set(want), *observed = as_set(have);

    return json_equal(wanted, observed);
}
