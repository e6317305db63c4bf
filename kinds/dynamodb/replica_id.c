/* A TableReplica's id, TABLE:REGION, which follows from the ARN of the original table. */
#include "kinds/dynamodb/hooks.h"

enum { ARN_PARTS = 6 };

static char *id_in(const char *arn)
{
    json_auto_t *parts = tree_split(arn, ":");
    const char *resource = tree_text(parts, "5");

    if (json_array_size(parts) != ARN_PARTS || !text_starts(resource, "table/") ||
        strchr(resource + strlen("table/"), '/'))
        return NULL;
    return xasprintf("%s:%s", resource + strlen("table/"), tree_text(parts, "3"));
}

int dynamodb_check_table_arn(const json_t *want, const char *name, struct error *err)
{
    AUTO_FREE char *id = id_in(tree_text(want, name));

    return id || text_empty(tree_text(want, name)) ? 0 : error_set(err, ERR_INVALID, "%s must be a table's ARN", name);
}

char *dynamodb_replica_id(const json_t *key)
{
    const char *arn = tree_text(key, "globalTableArn");

    return arn ? id_in(arn) : xstrdup(tree_text(key, "spelled"));
}

/* The id lacks the account, so it gives no ARN. */
json_t *dynamodb_parse_replica_id(const char *text)
{
    json_auto_t *parts = tree_split(text, ":");

    return json_array_size(parts) == 2 ? json_pack("{s:s}", "spelled", text) : NULL;
}

/* Any other region of a global table can stand for the original. */
char *dynamodb_canonical_replica(const struct scope *s)
{
    return xstrndup(s->id, strcspn(s->id, ":"));
}
