/* A web ACL has a map of limits where the spec has a list, and shares its rules with Shield Advanced and with
 * WebACLRuleGroupAssociations. WAF does not mark whose a rule is, so progress.groups has the names of the rules that
 * apply a group and came from ruleJson. */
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

static bool applies_group(const json_t *rule)
{
    return tree_get(rule, "Statement.RuleGroupReferenceStatement") ||
           tree_get(rule, "Statement.ManagedRuleGroupStatement");
}

/* Whether @rule may be an association's: it applies a group, and neither is among the @wanted nor came from them. */
static bool is_associated(const json_t *rule, const json_t *wanted, const struct scope *s)
{
    const char *name = tree_text(rule, "Name");

    return name && applies_group(rule) && !tree_find(wanted, "Name", name) &&
           !json_object_get(tree_get(s->progress, "groups"), name);
}

bool wafv2_same_own_rules(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *wanted = tree_load(json_string_value(want)), *present = tree_load(json_string_value(have));
    json_auto_t *own = json_array();
    json_t *rule;

    TREE_EACH(rule, present)
        if (!is_associated(rule, wanted, s))
            json_array_append(own, rule);
    return wafv2_rules_agree(wanted, own);
}

/* A name is forgotten once its rule has left both the spec and WAF, and is then free for an association. */
static void note_groups(const struct scope *s)
{
    json_auto_t *wanted = tree_load(tree_text(s->want, "ruleJson")), *groups = json_object();
    json_t *rule;

    TREE_EACH(rule, wanted)
        if (applies_group(rule) && tree_text(rule, "Name"))
            json_object_set_new(groups, tree_text(rule, "Name"), json_true());
    TREE_EACH(rule, tree_get(s->raw, "WebACL.Rules"))
        if (applies_group(rule) && tree_text(rule, "Name") && !is_associated(rule, wanted, s))
            json_object_set_new(groups, tree_text(rule, "Name"), json_true());
    tree_put(s->progress, "groups", json_object_size(groups) ? TAKE(groups) : NULL);
}

/* An imported web ACL may never be written before a group's rule leaves its spec. */
int wafv2_note_own_groups(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    note_groups(s);
    return PLAN_NOTHING;
}

/* WAF would refuse this too, without saying which rule is in the way. */
static int check_priority(const json_t *theirs, const json_t *rules, struct error *err)
{
    json_t *rule;

    TREE_EACH(rule, rules)
        if (tree_equal(tree_get(rule, "Priority"), tree_get(theirs, "Priority")))
            return error_set(err, ERR_INVALID,
                             "ruleJson gives %s the priority of the rule %s, which was added elsewhere and stays: "
                             "choose another priority, or remove that rule",
                             text_or(tree_text(rule, "Name"), "a rule"), tree_text(theirs, "Name"));
    return 0;
}

/* Shield Advanced's rule and those of associations go back as they were read. */
static int keep_others_rules(json_t *params, const struct scope *s, struct error *err)
{
    json_auto_t *wanted = tree_load(tree_text(s->want, "ruleJson")), *rules = json_array();
    json_t *rule;

    TREE_EACH(rule, tree_get(params, "Rules"))
        if (!wafv2_is_shields(rule) && !is_associated(rule, wanted, s))
            json_array_append(rules, rule);
    TREE_EACH(rule, tree_get(s->raw, "WebACL.Rules")) {
        if (!wafv2_is_shields(rule) && !is_associated(rule, wanted, s))
            continue;
        if (check_priority(rule, rules, err) < 0)
            return -1;
        json_array_append(rules, rule);
    }
    tree_put(params, "Rules", TAKE(rules));
    return 0;
}

int wafv2_complete(json_t *params, const struct scope *s, struct error *err)
{
    if (!tree_get(params, "DefaultAction.Allow") && !tree_get(params, "DefaultAction.Block"))
        return error_set(err, ERR_INVALID, "defaultAction needs allow or block, such as allow: {}");
    if (keep_others_rules(params, s, err) < 0)
        return -1;
    note_groups(s);
    tree_put(params, "AssociationConfig.RequestBody", joined(tree_get(params, "AssociationConfig.RequestBody")));
    return wafv2_drop_empty(params, s, err);
}
