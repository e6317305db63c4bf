#include "kinds/ec2/hooks.h"

enum { IPV4_BITS = 32, IPV6_BITS = 128 };

json_t *ec2_read_id_in_arn(json_t *found, UNUSED const struct scope *s)
{
    const char *slash = strrchr(text_or(json_string_value(found), ""), '/');

    return slash ? json_string(slash + 1) : NULL;
}

json_t *ec2_read_prefix_length(json_t *found, const struct scope *s)
{
    json_auto_t *length = ec2_read_id_in_arn(found, s);

    return length ? json_integer(strtoll(json_string_value(length), NULL, 10)) : NULL;
}

json_t *ec2_write_pairs(json_t *value, UNUSED const struct scope *s)
{
    return tags_as_pairs(value);
}

/* Returns whether the parameter was there, and 0. */
static bool drop_zero(json_t *params, const char *name)
{
    return tree_is_zero(tree_get(params, name)) && json_object_del(params, name) == 0;
}

/* PubliclyAdvertisable is required for a public pool of one's own IPv6 addresses, and refused for any other. */
int ec2_shape_new_pool(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_is(s->raw, "scope.0.ipamScopeType", "public") && !tree_is(params, "PublicIpSource", "amazon"))
        tree_put(params, "PubliclyAdvertisable", json_boolean(tree_true(params, "PubliclyAdvertisable")));
    else
        drop_zero(params, "PubliclyAdvertisable");
    if (tree_is(params, "Locale", "None"))
        json_object_del(params, "Locale");
    drop_zero(params, "AllocationMinNetmaskLength");
    drop_zero(params, "AllocationDefaultNetmaskLength");
    drop_zero(params, "AllocationMaxNetmaskLength");
    return 0;
}

int ec2_shape_pool_lengths(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (drop_zero(params, "AllocationDefaultNetmaskLength"))
        tree_put(params, "ClearAllocationDefaultNetmaskLength", json_true());
    if (drop_zero(params, "AllocationMaxNetmaskLength"))
        tree_put(params, "AllocationMaxNetmaskLength",
                 json_integer(tree_is(s->raw, "addressFamily", "ipv6") ? IPV6_BITS : IPV4_BITS));
    return 0;
}

/* The pairs of the map @tags that @others lacks, or NULL if there are none. */
static json_t *pairs_beyond(json_t *tags, const json_t *others)
{
    json_auto_t *rest = json_object();
    const char *key;
    json_t *value;

    json_object_foreach(tags, key, value)
        if (!tree_equal(value, json_object_get(others, key)))
            json_object_set(rest, key, value);
    return json_object_size(rest) ? tags_as_pairs(rest) : NULL;
}

int ec2_plan_allocation_tags(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    return call_plan(CALL("ModifyIpamPool"),
                     json_pack("{s:o*, s:o*}", "AddAllocationResourceTag", pairs_beyond(change->want, change->have),
                               "RemoveAllocationResourceTag", pairs_beyond(change->have, change->want)),
                     s, call, err);
}

/* A copy of @item with its external name, which starts with the value at @path. */
static json_t *named(json_t *item, const char *path, const struct scope *s)
{
    const char *own = tree_text(item, path), *pool = tree_text(s->key, "ipamPoolId");
    json_t *copy = json_copy(item);

    tree_put(copy, "name", own && pool ? tree_sprintf("%s_%s", own, pool) : NULL);
    return copy;
}

json_t *ec2_pick_allocation(json_t *item, const struct scope *s)
{
    return named(item, "ipamPoolAllocationId", s);
}

/* A pool goes on listing ranges that have failed or left, perhaps beside a later one that is the same. So the range
 * names an item only from when it is provisioned until it has gone. */
json_t *ec2_pick_pool_cidr(json_t *item, const struct scope *s)
{
    json_auto_t *wanted = normal_cidr(tree_get(s->key, "cidr"));
    const char *state = tree_text(item, "state"), *text = json_string_value(wanted);
    bool ended = text_among(state, "failed-provision deprovisioned");

    if (!text || !(tree_is(item, "ipamPoolCidrId", text) || (!ended && tree_is(item, "cidr", text))))
        return NULL;
    bool provisional = ended || text_equal(state, "pending-provision");

    return named(item, provisional ? "ipamPoolCidrId" : "cidr", s);
}
