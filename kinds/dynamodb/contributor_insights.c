#include "kinds/dynamodb/hooks.h"

static char *spell(const char *table, const char *index, const char *account)
{
    return table && account ? xasprintf("name:%s/index:%s/%s", table, text_or(index, ""), account) : NULL;
}

char *dynamodb_insights_id(const json_t *key)
{
    return spell(tree_text(key, "tableName"), tree_text(key, "indexName"), tree_text(key, "account"));
}

json_t *dynamodb_parse_insights_id(const char *text)
{
    json_auto_t *parts = tree_split(text, "/");
    const char *table = tree_text(parts, "0"), *index = tree_text(parts, "1");

    if (json_array_size(parts) != 3 || !text_starts(table, "name:") || !text_starts(index, "index:"))
        return NULL;
    return json_pack("{s:s, s:s*, s:s}", "tableName", table + strlen("name:"), "indexName",
                     text_or(index + strlen("index:"), NULL), "account", tree_text(parts, "2"));
}

void dynamodb_list_insights(json_t *names, json_t *item, const struct scope *s)
{
    AUTO_FREE char *name = spell(tree_text(item, "TableName"), tree_text(item, "IndexName"), s->account);

    if (name && !tree_is(item, "ContributorInsightsStatus", "DISABLED"))
        json_array_append_new(names, json_string(name));
}
