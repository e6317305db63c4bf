#include "kinds/ec2/ipv6_block.h"

json_t *ec2_read_generated(UNUSED json_t *found, const struct scope *s)
{
    json_t *live = ec2_live_ipv6(s);

    return json_boolean(live && text_equal(text_or(tree_text(live, "ipv6Pool"), "Amazon"), "Amazon"));
}

json_t *ec2_read_border_group(UNUSED json_t *found, const struct scope *s)
{
    return json_incref(tree_get(ec2_live_ipv6(s), "networkBorderGroup"));
}

/* AWS does not say which pool a block is from. The pool counts as sent from the first call of a swap, which only takes
 * the old block away. Where none was sent, a block that is not Amazon's is taken to be from the wanted one. */
bool ec2_same_pool(json_t *want, json_t *have, const struct scope *s)
{
    json_t *live = ec2_live_ipv6(s);

    if (tree_is_zero(want))
        return tree_is_zero(have);
    return live && !tree_is(live, "ipv6Pool", "Amazon") && (tree_is_zero(have) || tree_equal(want, have));
}

bool ec2_same_block_length(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *length = ec2_read_prefix_length(tree_get(ec2_live_ipv6(s), "ipv6CidrBlock"), s);

    return tree_is_zero(want) || tree_equal(want, have) || (tree_is_zero(have) && tree_equal(want, length));
}

int ec2_shape_ipv6_source(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_true(s->want, "assignGeneratedIpv6CidrBlock"))
        tree_put(params, "AmazonProvidedIpv6CidrBlock", json_true());
    else
        tree_put(params, "Ipv6NetmaskLength", write_unless_zero(tree_get(s->want, "ipv6NetmaskLength"), s));
    return 0;
}
