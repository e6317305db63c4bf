/* A VPC's further ranges. Where AWS chooses the range, nothing in the request marks the result, so the binding notes
 * the ranges that were there before, and a lost create is the one that has come since. */
#include "common/engine/listing.h"
#include "kinds/ec2/hooks.h"

static const struct family {
    const char *list, *state, *range, *length;
} ipv4 = { "cidrBlockAssociationSet", "cidrBlockState.state", "cidrBlock", "ipv4NetmaskLength" },
  ipv6 = { "ipv6CidrBlockAssociationSet", "ipv6CidrBlockState.state", "ipv6CidrBlock", "ipv6NetmaskLength" };

static bool is_live(const json_t *block, const struct family *family)
{
    return text_among(tree_text(block, family->state), "associating associated");
}

int ec2_note_blocks(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    json_auto_t *ids = tree_collect(s->raw, "vpc.cidrBlockAssociationSet.associationId");
    json_auto_t *more = tree_collect(s->raw, "vpc.ipv6CidrBlockAssociationSet.associationId");

    if (!json_array_size(ids))
        return error_set(err, ERR_MISSING, "AWS shows no VPC %s: check vpcId and the region",
                         tree_text(s->want, "vpcId"));
    json_array_extend(ids, more);
    tree_put(s->progress, "blocks", TAKE(ids));
    return PLAN_NOTHING;
}

static bool may_be_ours(const json_t *block, const struct family *family, const struct scope *s)
{
    json_auto_t *wanted = normal_cidr(tree_get(s->key, family->range));
    json_t *before = tree_get(s->progress, "blocks");
    const char *slash = strchr(text_or(tree_text(block, family->range), ""), '/');
    int64_t length = tree_int(s->key, family->length);

    if (wanted)
        return tree_equal(wanted, tree_get(block, family->range));
    return before && !tree_find(before, "", tree_text(block, "associationId")) &&
           (!length || !slash || strtoll(slash + 1, NULL, 10) == length);
}

/* Of several, nothing tells which is ours. */
static json_t *pick_new(const json_t *vpc, const struct family *family, const struct scope *s)
{
    json_t *found = NULL, *block;

    TREE_EACH(block, tree_get(vpc, family->list)) {
        if (!is_live(block, family) || !may_be_ours(block, family, s))
            continue;
        if (found)
            return NULL;
        found = block;
    }
    return json_incref(found);
}

json_t *ec2_pick_new_ipv4_block(json_t *vpc, const struct scope *s)
{
    return pick_new(vpc, &ipv4, s);
}

json_t *ec2_pick_new_ipv6_block(json_t *vpc, const struct scope *s)
{
    return pick_new(vpc, &ipv6, s);
}

static void add_block(json_t *names, json_t *block, bool live, bool first)
{
    listing_add(names, json_incref(tree_get(block, "associationId")),
                !live   ? LISTING_ENDED
                : first ? LISTING_INLINE
                        : NULL);
}

void ec2_list_further_ipv4_blocks(json_t *names, json_t *vpc, UNUSED const struct scope *s)
{
    json_t *block;

    TREE_EACH(block, tree_get(vpc, ipv4.list))
        add_block(names, block, is_live(block, &ipv4), tree_is(block, ipv4.range, tree_text(vpc, "cidrBlock")));
}

/* The first is in the VPC's own object. */
void ec2_list_further_ipv6_blocks(json_t *names, json_t *vpc, UNUSED const struct scope *s)
{
    size_t count = 0;
    json_t *block;

    TREE_EACH(block, tree_get(vpc, ipv6.list))
        add_block(names, block, is_live(block, &ipv6), is_live(block, &ipv6) && !count++);
}
