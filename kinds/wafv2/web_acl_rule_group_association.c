/* One rule of a web ACL. WAF takes only the whole ACL, so each write sends that back as it was read, under its lock
 * token. raw is the rule, with the whole reply under "acl". */
#include "common/engine/configuration.h"
#include "kinds/wafv2/hooks.h"

#define CONFIGS "Statement.ManagedRuleGroupStatement.ManagedRuleGroupConfigs"

/* ---- Identity ---- */

/* The last two parts of an id, or NULL. */
static char *group_words(const char *arn, const char *vendor, const char *name, const char *version)
{
    if (!text_empty(arn))
        return xasprintf("custom,%s", arn);
    if (text_empty(vendor) || text_empty(name))
        return NULL;
    return xasprintf("managed,%s:%s%s%s", vendor, name, text_empty(version) ? "" : ":", text_or(version, ""));
}

char *wafv2_derive_rule_id(const json_t *key)
{
    const char *acl = tree_text(key, "webAclArn"), *rule = tree_text(key, "ruleName");
    AUTO_FREE char *given =
        group_words(tree_text(key, "ruleGroupReference.arn"), tree_text(key, "managedRuleGroup.vendorName"),
                    tree_text(key, "managedRuleGroup.name"), tree_text(key, "managedRuleGroup.version"));
    const char *group = text_or(given, tree_text(key, "group"));

    return acl && rule && group ? xasprintf("%s,%s,%s", acl, rule, group) : NULL;
}

/* An id tells only a part of the group's block, so that stays as text. */
json_t *wafv2_parse_rule_id(const char *text)
{
    json_auto_t *parts = tree_split(text, ",");

    if (json_array_size(parts) != 4 || !text_among(tree_text(parts, "2"), "custom managed"))
        return NULL;
    return json_pack("{s:s, s:s, s:s++}", "webAclArn", tree_text(parts, "0"), "ruleName", tree_text(parts, "1"),
                     "group", tree_text(parts, "2"), ",", tree_text(parts, "3"));
}

char *wafv2_rule_place(const struct scope *s)
{
    return xasprintf("%s,%s", text_or(tree_text(s->key, "webAclArn"), ""), text_or(tree_text(s->key, "ruleName"), ""));
}

/* ---- Reads ---- */

/* An ARN ends in regional/webacl/NAME/ID, or starts that with global. */
int wafv2_name_acl(json_t *params, const struct scope *s, struct error *err)
{
    const char *arn = tree_text(s->key, "webAclArn");
    json_auto_t *parts = tree_split(arn, "/");

    if (json_array_size(parts) != 4 || !tree_is(parts, "1", "webacl"))
        return error_set(err, ERR_INVALID, "webAclArn is \"%s\", which is not the ARN of a web ACL", text_or(arn, ""));
    tree_put_text(params, "Scope", text_ends(tree_text(parts, "0"), ":global") ? "CLOUDFRONT" : "REGIONAL");
    tree_put_text(params, "Name", tree_text(parts, "2"));
    tree_put_text(params, "Id", tree_text(parts, "3"));
    return 0;
}

json_t *wafv2_pick_rule(json_t *item, const struct scope *s)
{
    /* An empty item is reported as a faulty reply, where none would prove the rule absent. */
    if (!tree_get(item, "WebACL.ARN"))
        return json_object();
    json_t *rule = json_copy(tree_find(tree_get(item, "WebACL.Rules"), "Name", tree_text(s->key, "ruleName")));

    json_object_set(rule, "acl", item);
    return rule;
}

json_t *wafv2_read_override(json_t *found, UNUSED const struct scope *s)
{
    return json_string(tree_get(found, "Count") ? "count" : "none");
}

/* The spec has one block with a list of identifiers, where WAF has a list of blocks with one each. */
json_t *wafv2_read_identifiers(json_t *found, UNUSED const struct scope *s)
{
    return found ? json_pack("{s:o}", "identifiers", tree_collect(found, "Identifier")) : NULL;
}

/* ---- Writes ---- */

json_t *wafv2_write_identifiers(json_t *value, UNUSED const struct scope *s)
{
    json_t *fields = json_array(), *identifier;

    TREE_EACH(identifier, tree_get(value, "identifiers"))
        json_array_append_new(fields, json_pack("{s:O}", "Identifier", identifier));
    return fields;
}

json_t *wafv2_write_override(json_t *value, UNUSED const struct scope *s)
{
    return json_pack("{s:{}}", tree_is(value, "", "count") ? "Count" : "None");
}

/* WAF needs a visibilityConfig, so removing it brings back the one that a new rule gets. */
int wafv2_prepare_rule(json_t *want, UNUSED struct error *err)
{
    if (tree_get(want, "visibilityConfig") && tree_is_zero(tree_get(want, "visibilityConfig")))
        tree_put(want, "visibilityConfig",
                 json_pack("{s:b, s:b, s:s*}", "cloudwatchMetricsEnabled", true, "sampledRequestsEnabled", true,
                           "metricName", tree_text(want, "ruleName")));
    return 0;
}

/* Makes @params the web ACL as it was read. Returns its rules, borrowed, or NULL. */
static json_t *put_acl(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const only_read[] = { "ARN",
                                             "Capacity",
                                             "LabelNamespace",
                                             "ManagedByFirewallManager",
                                             "RetrofittedByFirewallManager",
                                             "PreProcessFirewallManagerRuleGroups",
                                             "PostProcessFirewallManagerRuleGroups" };
    json_auto_t *acl = tree_copy(tree_get(s->raw, "acl.WebACL"));

    if (!tree_get(acl, "ARN")) {
        error_format(err, ERR_MISSING, "there is no web ACL %s", text_or(tree_text(s->key, "webAclArn"), ""));
        return NULL;
    }
    for (size_t i = 0; i < ARRAY_LEN(only_read); i++)
        json_object_del(acl, only_read[i]);
    json_object_set(acl, "LockToken", tree_get(params, "LockToken"));
    json_object_clear(params);
    json_object_update(params, acl);
    if (!json_is_array(tree_get(params, "Rules")))
        tree_put(params, "Rules", json_array());
    return wafv2_name_acl(params, s, err) < 0 || wafv2_drop_empty(params, s, err) < 0 ? NULL
                                                                                      : tree_get(params, "Rules");
}

/* The group's settings are a block in the spec, and a list of one in WAF. */
static void lay_rule(json_t *rule, const struct scope *s)
{
    if (json_array_size(tree_get(rule, CONFIGS)) == 1)
        tree_put(rule, CONFIGS, json_incref(tree_get(rule, CONFIGS ".0")));
    configuration_lay(rule, call_encode, s);
    if (json_is_object(tree_get(rule, CONFIGS)))
        tree_put(rule, CONFIGS, json_pack("[O]", tree_get(rule, CONFIGS)));
}

/* WAF refuses a second rule of one name or priority, so nobody's rule is overwritten. */
int wafv2_add_rule(json_t *params, const struct scope *s, struct error *err)
{
    json_t *rules = put_acl(params, s, err);

    if (!rules)
        return -1;
    json_t *rule = json_pack("{s:{s:b, s:b, s:s*}}", "VisibilityConfig", "CloudWatchMetricsEnabled", true,
                             "SampledRequestsEnabled", true, "MetricName", tree_text(s->key, "ruleName"));

    lay_rule(rule, s);
    return json_array_append_new(rules, rule);
}

int wafv2_change_rule(json_t *params, const struct scope *s, struct error *err)
{
    json_t *rules = put_acl(params, s, err);
    json_auto_t *want = json_copy(s->want);
    struct scope own = *s;

    if (!rules)
        return -1;
    /* A group of the other sort needs a new rule, and must not stand beside the present one or remove it. */
    json_object_del(want, tree_get(s->have, "managedRuleGroup") ? "ruleGroupReference" : "managedRuleGroup");
    if (!tree_get(s->have, "managedRuleGroup") && !tree_get(s->have, "ruleGroupReference"))
        return error_set(err, ERR_INVALID, "the rule %s applies no rule group", tree_text(s->key, "ruleName"));
    own.want = want;
    lay_rule(tree_find(rules, "Name", tree_text(s->key, "ruleName")), &own);
    return 0;
}

int wafv2_remove_rule(json_t *params, const struct scope *s, struct error *err)
{
    json_t *rules = put_acl(params, s, err);

    for (size_t i = json_array_size(rules); i-- > 0;)
        if (tree_is(json_array_get(rules, i), "Name", tree_text(s->key, "ruleName")))
            json_array_remove(rules, i);
    return rules ? 0 : -1;
}
