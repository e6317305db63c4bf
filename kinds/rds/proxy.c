/* The external names of a proxy's parts. */
#include "kinds/rds/hooks.h"

char *rds_endpoint_name_in(const char *id)
{
    const char *slash = strrchr(id, '/');

    return xstrdup(slash ? slash + 1 : id);
}

char *rds_target_id(const json_t *key)
{
    const char *proxy = tree_text(key, "dbProxyName"), *group = tree_text(key, "targetGroupName");
    const char *instance = tree_text(key, "dbInstanceIdentifier");
    const char *database = text_or(instance, tree_text(key, "dbClusterIdentifier"));

    if (text_empty(proxy) || text_empty(group) || text_empty(database))
        return NULL;
    return xasprintf("%s/%s/%s/%s", proxy, group, text_empty(instance) ? "TRACKED_CLUSTER" : "RDS_INSTANCE", database);
}

json_t *rds_parse_target_id(const char *text)
{
    json_auto_t *parts = tree_split(text, "/");
    const char *type = tree_text(parts, "2");

    if (json_array_size(parts) != 4 || !text_among(type, "RDS_INSTANCE TRACKED_CLUSTER"))
        return NULL;
    return json_pack("{s:O, s:O, s:O}", "dbProxyName", tree_get(parts, "0"), "targetGroupName", tree_get(parts, "1"),
                     text_equal(type, "RDS_INSTANCE") ? "dbInstanceIdentifier" : "dbClusterIdentifier",
                     tree_get(parts, "3"));
}
