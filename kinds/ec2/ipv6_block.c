#include "kinds/ec2/ipv6_block.h"

static bool is_from_wanted_source(const json_t *block, const json_t *want)
{
    const char *group = tree_text(want, "ipv6CidrBlockNetworkBorderGroup");
    bool amazons = text_equal(text_or(tree_text(block, "ipv6Pool"), "Amazon"), "Amazon");

    if (tree_true(want, "assignGeneratedIpv6CidrBlock"))
        return amazons && (text_empty(group) || tree_is(block, "networkBorderGroup", group));
    return !amazons && !text_empty(tree_text(want, "ipv6IpamPoolId")) && text_empty(tree_text(want, "ipv6CidrBlock"));
}

json_t *ec2_live_ipv6(const struct scope *s)
{
    const char *made = tree_text(s->progress, "ipv6Association");
    json_t *own = NULL, *fitting = NULL, *first = NULL, *item;

    TREE_EACH(item, tree_get(s->raw, "ipv6CidrBlockAssociationSet")) {
        if (!text_among(tree_text(item, "ipv6CidrBlockState.state"), "associating associated"))
            continue;
        if (tree_is(item, "ipv6CidrBlock", tree_text(s->want, "ipv6CidrBlock")))
            return item;
        if (made && tree_is(item, "associationId", made))
            own = item;
        if (!fitting && is_from_wanted_source(item, s->want))
            fitting = item;
        first = first ? first : item;
    }
    if (own || fitting)
        return own ? own : fitting;
    /* The block that we made has gone, so the rest are others' and need not make way for the next. */
    bool wanted =
        tree_true(s->want, "assignGeneratedIpv6CidrBlock") || !text_empty(tree_text(s->want, "ipv6IpamPoolId"));

    return made && wanted ? NULL : first;
}

json_t *ec2_read_ipv6_block(UNUSED json_t *found, const struct scope *s)
{
    return json_incref(tree_get(ec2_live_ipv6(s), "ipv6CidrBlock"));
}

json_t *ec2_read_ipv6_association(UNUSED json_t *found, const struct scope *s)
{
    return json_incref(tree_get(ec2_live_ipv6(s), "associationId"));
}
