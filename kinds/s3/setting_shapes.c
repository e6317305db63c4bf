/* What S3 demands of a bucket's configurations beyond their fields. */
#include "kinds/s3/hooks.h"

static void put_default(json_t *tree, const char *path, const char *text)
{
    if (!tree_get(tree, path))
        tree_put_text(tree, path, text);
}

json_t *s3_write_pairs(json_t *tags, UNUSED const struct scope *s)
{
    return json_object_size(tags) ? tags_as_pairs(tags) : NULL;
}

/* A filter has its one condition bare, and several under And. */
json_t *s3_write_conditions(json_t *filter, const struct scope *s)
{
    json_auto_t *all = json_pack("{s:s*, s:o*, s:s*}", "Prefix", text_or(tree_text(filter, "prefix"), NULL), "Tag",
                                 s3_write_pairs(tree_get(filter, "tags"), s), "AccessPointArn",
                                 text_or(tree_text(filter, "accessPoint"), NULL));

    if (json_object_size(all) > 1 || tree_count(tree_get(all, "Tag")) > 1)
        return json_pack("{s:O}", "And", all);
    return json_object_size(all) ? TAKE(all) : NULL;
}

json_t *s3_read_filter_access_point(json_t *filter, UNUSED const struct scope *s)
{
    return json_incref(tree_get(filter, tree_get(filter, "And") ? "And.AccessPointArn" : "AccessPointArn"));
}

int s3_analytics_shape_put(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *export = tree_get(params, "StorageClassAnalysis.DataExport");

    put_default(export, "OutputSchemaVersion", "V_1");
    put_default(export, "Destination.S3BucketDestination.Format", "CSV");
    return 0;
}

int s3_logging_shape_put(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *grant;

    TREE_EACH(grant, tree_get(params, "LoggingEnabled.TargetGrants.Grant"))
        tree_put_text(grant, "Grantee.@xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance");
    return 0;
}

/* A rule has a filter and a priority, or in its first form a prefix. */
int s3_replication_shape_put(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *rule;

    TREE_EACH(rule, tree_get(params, "Rule")) {
        if (tree_get(rule, "Filter"))
            put_default(rule, "Priority", "0");
        else
            put_default(rule, "Prefix", "");
        put_default(tree_get(rule, "Filter.Tag"), "Value", "");
    }
    return 0;
}

/* A redirect of everything stands alone, so the pages and rules that the bucket has must go. */
int s3_website_shape_put(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "RedirectAllRequestsTo"))
        json_object_del(params, "ErrorDocument");
    if (tree_get(params, "RedirectAllRequestsTo") || !tree_count(tree_get(params, "RoutingRules.RoutingRule")))
        json_object_del(params, "RoutingRules");
    return 0;
}

/* As JSON the rules are a list, even if there is only one. */
json_t *s3_website_with_list(json_t *item, UNUSED const struct scope *s)
{
    json_t *copy = tree_copy(item);

    if (tree_get(item, "RoutingRules.RoutingRule"))
        tree_put(copy, "RoutingRules.RoutingRule", tree_collect(item, "RoutingRules.RoutingRule"));
    return copy;
}
