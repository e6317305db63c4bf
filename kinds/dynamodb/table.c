#include "kinds/dynamodb/table_parts.h"

#include "common/util/clock.h"

static void note_work(json_t *table, const char *list, const char *noun, const char *name, const char *status)
{
    json_t *part;

    TREE_EACH(part, tree_get(table, list))
        if (text_among(tree_text(part, status), "CREATING UPDATING DELETING"))
            tree_put(
                table, "Work",
                tree_sprintf("the %s %s is %s", noun, text_or(tree_text(part, name), "?"), tree_text(part, status)));
}

/* A table is ACTIVE while an index fills or a replica is made, and yet refuses most changes. */
json_t *dynamodb_pick_table(json_t *item, const struct scope *s)
{
    json_t *table = json_copy(item);

    if (!json_object_size(table))
        return table;
    table_sort_replicas(table, s);
    note_work(table, "Replicas", "replica in", "RegionName", "ReplicaStatus");
    note_work(table, "GlobalTableWitnesses", "witness in", "RegionName", "WitnessStatus");
    note_work(table, "GlobalSecondaryIndexes", "index", "IndexName", "IndexStatus");
    if (tree_is(table, "TableStatus", "ACTIVE") &&
        (tree_get(table, "Work") || tree_is(table, "SSEDescription.Status", "UPDATING") ||
         tree_is(table, "WarmThroughput.Status", "UPDATING")))
        tree_put_text(table, "TableStatus", "UPDATING");
    return table;
}

int dynamodb_shape_encryption(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_true(params, "SSESpecification.Enabled"))
        tree_put_text(params, "SSESpecification.SSEType", "KMS");
    return 0;
}

/* The call takes the whole block. */
int dynamodb_plan_throughput(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool warm = text_starts(change->path, "warmThroughput");
    const char *name = warm ? "warmThroughput" : "onDemandThroughput";
    json_auto_t *values = json_copy(tree_get(s->want, name));
    const struct field block = { .type = FIELD_BLOCK, .fields = kind_field(s->kind, name)->fields };

    FIELD_EACH(field, warm ? block.fields : NULL)
        if (tree_int(values, field->name) < tree_int(tree_get(s->have, "warmThroughput"), field->name))
            json_object_del(values, field->name);
    return call_plan(
        &change->update->op,
        json_pack("{s:o*}", warm ? "WarmThroughput" : "OnDemandThroughput", call_encode(&block, values, s)), s, call,
        err);
}

/* The details of a feature that is not switched on mean nothing. */
int dynamodb_prepare_table(json_t *want, struct error *err)
{
    static const char *const details[][2] = { { "streamEnabled", "streamViewType" },
                                              { "ttl.enabled", "ttl.attributeName" },
                                              { "pointInTimeRecovery.enabled",
                                                "pointInTimeRecovery.recoveryPeriodInDays" },
                                              { "serverSideEncryption.enabled", "serverSideEncryption.kmsKeyArn" } };
    const char *moment = tree_text(want, "restoreDateTime");

    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        if (tree_get(want, details[i][1]) &&
            (!tree_true(want, details[i][0]) || tree_is_zero(tree_get(want, details[i][1]))))
            tree_put(want, details[i][1], NULL);
    if (!text_empty(moment) && !clock_parse(moment))
        return error_set(err, ERR_INVALID, "restoreDateTime must be a time such as 2026-01-31T12:00:00Z");
    return table_prepare_indexes(want, err);
}

int dynamodb_shape_create(json_t *params, const struct scope *s, struct error *err)
{
    if (text_empty(tree_text(s->want, "hashKey")) || !tree_get(params, "AttributeDefinitions"))
        return error_set(err, ERR_MISSING, "spec.forProvider: hashKey and attribute must be set");
    if (tree_get(params, "RestoreDateTime") || tree_get(params, "UseLatestRestorableTime"))
        return error_set(err, ERR_MISSING,
                         "spec.forProvider: a moment to restore needs restoreSourceName or restoreSourceTableArn");
    if (!tree_is(params, "BillingMode", "PAY_PER_REQUEST"))
        json_object_del(params, "OnDemandThroughput");
    if (!tree_true(params, "StreamSpecification.StreamEnabled"))
        json_object_del(params, "StreamSpecification");
    tree_put(params, "KeySchema", table_key_schema(tree_text(s->want, "hashKey"), tree_text(s->want, "rangeKey")));
    return dynamodb_shape_encryption(params, s, err);
}

/* A restore takes a few settings under other names. The rest follow as updates. */
int dynamodb_shape_restore(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const renamed[][2] = { { "TargetTableName" },
                                              { "BackupArn" },
                                              { "SourceTableName" },
                                              { "SourceTableArn" },
                                              { "UseLatestRestorableTime" },
                                              { "BillingMode", "BillingModeOverride" },
                                              { "ProvisionedThroughput", "ProvisionedThroughputOverride" },
                                              { "OnDemandThroughput", "OnDemandThroughputOverride" },
                                              { "SSESpecification", "SSESpecificationOverride" } };
    int64_t moment = clock_parse(tree_text(params, "RestoreDateTime"));

    if (tree_get(params, "BackupArn") && (moment || tree_get(params, "UseLatestRestorableTime")))
        return error_set(err, ERR_INVALID,
                         "spec.forProvider: a backup has one moment: remove restoreDateTime and restoreToLatestTime");
    dynamodb_shape_encryption(params, s, err);
    json_auto_t *all = json_copy(params);

    json_object_clear(params);
    for (size_t i = 0; i < ARRAY_LEN(renamed); i++)
        json_object_set(params, text_or(renamed[i][1], renamed[i][0]), tree_get(all, renamed[i][0]));
    tree_put(params, "RestoreDateTime", moment ? json_integer(moment / SECOND) : NULL);
    return 0;
}

/* An import takes some of a create's parameters, beside its own. The rest follow as updates. */
int dynamodb_shape_import(json_t *params, const struct scope *s, struct error *err)
{
    static const char *const taken[] = { "AttributeDefinitions",  "KeySchema",          "BillingMode",
                                         "ProvisionedThroughput", "OnDemandThroughput", "SSESpecification",
                                         "GlobalSecondaryIndexes" };

    if (tree_get(params, "LocalSecondaryIndexes"))
        return error_set(err, ERR_INVALID, "spec.forProvider: importTable cannot make a localSecondaryIndex");
    if (dynamodb_shape_create(params, s, err) < 0)
        return -1;
    json_auto_t *all = json_copy(params);
    json_t *table = json_pack("{s:s}", "TableName", s->id);

    for (size_t i = 0; i < ARRAY_LEN(taken); i++)
        json_object_set(table, taken[i], tree_get(all, taken[i]));
    json_object_clear(params);
    json_object_update(params, tree_get(all, "ImportTable"));
    tree_put(params, "TableCreationParameters", table);
    return 0;
}

const char *dynamodb_create_by(const json_t *want)
{
    if (tree_get(want, "importTable"))
        return "ImportTable";
    if (!text_empty(tree_text(want, "restoreBackupArn")))
        return "RestoreTableFromBackup";
    return text_empty(tree_text(want, "restoreSourceName")) && text_empty(tree_text(want, "restoreSourceTableArn"))
               ? NULL
               : "RestoreTableToPointInTime";
}
