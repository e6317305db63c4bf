#include "kinds/cloudwatchlogs/hooks.h"

/* Upstream's id for a stream or a subscription filter is not unique in a region. */
char *cloudwatchlogs_canonical_in_group(const struct scope *s)
{
    return xasprintf("%s|%s", text_or(tree_text(s->key, "logGroupName"), ""), text_or(tree_text(s->key, "name"), ""));
}

/* The filters of one group share this id. */
char *cloudwatchlogs_subscription_id(const json_t *key)
{
    if (!tree_text(key, "logGroupName") || !tree_text(key, "name"))
        return NULL;
    AUTO_FREE char *hashed = xasprintf("%s-", tree_text(key, "logGroupName"));

    return xasprintf("cwlsf-%u", text_crc32(hashed));
}

json_t *cloudwatchlogs_parse_subscription_id(const char *text)
{
    const char *bar = strchr(text, '|');

    if (!bar || bar == text || !bar[1])
        return NULL;
    return json_pack("{s:s%, s:s}", "logGroupName", text, (size_t)(bar - text), "name", bar + 1);
}

json_t *cloudwatchlogs_normal_pattern(json_t *value)
{
    AUTO_FREE char *pattern = text_trim(text_or(json_string_value(value), ""));

    return json_string(pattern);
}

/* Upstream sends None for no unit, and would see a filter without one as drift. */
int cloudwatchlogs_shape_unit(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *metric = tree_get(params, "metricTransformations.0");

    if (metric && text_empty(tree_text(metric, "unit")))
        tree_put_text(metric, "unit", "None");
    return 0;
}

/* Account policies are listed one type at a time. */
void cloudwatchlogs_list_policy_types(json_t *names, UNUSED json_t *item, UNUSED const struct scope *s)
{
    const struct kind *kind = kind_find("AccountPolicy.cloudwatchlogs.aws.upbound.io");
    json_auto_t *types = tree_split(kind_field(kind, "policyType")->choices, " ");

    json_array_extend(names, types);
}

/* The policy of one log group goes by that group, and has no name. */
int cloudwatchlogs_shape_policy(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_object_del(params, tree_get(params, "resourceArn") ? "policyName" : "expectedRevisionId");
    return 0;
}

int cloudwatchlogs_shape_policy_read(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "resourceArn"))
        tree_put_text(params, "policyScope", "RESOURCE");
    return 0;
}

char *cloudwatchlogs_canonical_policy(const struct scope *s)
{
    return xstrdup(tree_text(s->key, "resourceArn"));
}
