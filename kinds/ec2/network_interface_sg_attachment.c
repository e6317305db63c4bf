#include "kinds/ec2/hooks.h"

/* AWS takes an interface's groups only all at once. */
static json_t *other_groups(const json_t *interface, const struct scope *s)
{
    json_t *groups = json_array(), *group;

    TREE_EACH(group, tree_get(interface, "groupSet"))
        if (!tree_is(group, "groupId", tree_text(s->key, "securityGroupId")))
            json_array_append(groups, tree_get(group, "groupId"));
    return groups;
}

static void put_groups(json_t *params, json_t *groups)
{
    tree_put(params, "SecurityGroupId", groups);
    tree_put(params, ":rewrites", tree_sprintf("groups of %s", tree_text(params, "NetworkInterfaceId")));
}

int ec2_shape_group_added(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *groups = other_groups(tree_get(s->raw, "interface.0"), s);

    json_array_append(groups, tree_get(s->key, "securityGroupId"));
    put_groups(params, groups);
    return 0;
}

int ec2_shape_group_removed(json_t *params, const struct scope *s, struct error *err)
{
    if (!s->raw)
        return error_set(err, ERR_INVALID, "the interface's other groups are not known");
    put_groups(params, other_groups(s->raw, s));
    return 0;
}
