/* A web ACL has a map of limits where the spec has a list, and shares its rules with Shield Advanced. */
#include "kinds/wafv2/hooks.h"
#include "kinds/wafv2/wafv2.h"

/* A new object with the members of all @items. */
static json_t *joined(const json_t *items)
{
    json_t *all = json_object(), *item;

    TREE_EACH(item, items)
        json_object_update(all, item);
    return all;
}

/* WAF has one map of limits, and none if every limit has been removed. */
int wafv2_prepare(json_t *want, UNUSED struct error *err)
{
    json_t *items = tree_get(want, "associationConfig.requestBody"), *limit;
    json_auto_t *limits = joined(items);
    const char *type;

    json_array_clear(items);
    json_object_foreach(limits, type, limit)
        if (!json_is_null(limit) && !json_array_size(items))
            json_array_append(items, limits);
    return 0;
}

/* Shield Advanced adds and removes its own rule, which stays as it is whatever the spec has. */
static json_t *with_shields_rule(const json_t *wanted, const json_t *present)
{
    json_t *rules = json_array(), *rule;

    TREE_EACH(rule, wanted)
        if (!wafv2_is_shields(rule))
            json_array_append(rules, rule);
    TREE_EACH(rule, present)
        if (wafv2_is_shields(rule))
            json_array_append(rules, rule);
    return rules;
}

int wafv2_complete(json_t *params, const struct scope *s, struct error *err)
{
    if (!tree_get(params, "DefaultAction.Allow") && !tree_get(params, "DefaultAction.Block"))
        return error_set(err, ERR_INVALID, "defaultAction needs allow or block, such as allow: {}");
    tree_put(params, "Rules", with_shields_rule(tree_get(params, "Rules"), tree_get(s->raw, "WebACL.Rules")));
    tree_put(params, "AssociationConfig.RequestBody", joined(tree_get(params, "AssociationConfig.RequestBody")));
    return wafv2_drop_empty(params, s, err);
}
