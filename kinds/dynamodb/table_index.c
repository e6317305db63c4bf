#include "common/engine/diff.h"
#include "common/engine/unset.h"
#include "kinds/dynamodb/table_parts.h"

json_t *dynamodb_read_hash_key(json_t *found, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_find(found, "KeyType", "HASH"), "AttributeName"));
}

json_t *dynamodb_read_range_key(json_t *found, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_find(found, "KeyType", "RANGE"), "AttributeName"));
}

static json_t *pack_keys(const char *name, const char *type, const char *hash, const char *range)
{
    json_t *keys = json_pack("[{s:s*, s:s}]", name, hash, type, "HASH");

    if (!text_empty(range))
        json_array_append_new(keys, json_pack("{s:s, s:s}", name, range, type, "RANGE"));
    return keys;
}

json_t *table_key_schema(const char *hash, const char *range)
{
    return pack_keys("AttributeName", "KeyType", hash, range);
}

/* AWS keeps a definition only while a key uses it, so they come and go with the indexes. */
bool dynamodb_same_attributes(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_t *attribute;

    TREE_EACH(attribute, want) {
        const json_t *known = tree_find(have, "name", tree_text(attribute, "name"));

        if (known && !tree_is(known, "type", tree_text(attribute, "type")))
            return false;
    }
    return true;
}

static const char *billing_mode(const struct scope *s)
{
    return text_or(tree_text(s->want, "billingMode"), tree_text(s->have, "billingMode"));
}

/* A capacity means nothing to a table that is billed on demand. */
bool dynamodb_same_capacity(json_t *want, json_t *have, const struct scope *s)
{
    return text_equal(billing_mode(s), "PAY_PER_REQUEST") || tree_int(want, "") == tree_int(have, "");
}

/* -1 lifts a limit, and AWS then reports either that or nothing. A provisioned table has none. */
bool dynamodb_same_limit(json_t *want, json_t *have, const struct scope *s)
{
    return text_equal(billing_mode(s), "PROVISIONED") || max64(tree_int(want, ""), 0) == max64(tree_int(have, ""), 0);
}

json_t *dynamodb_write_limit(json_t *value, UNUSED const struct scope *s)
{
    return json_integer(tree_int(value, "") > 0 ? tree_int(value, "") : -1);
}

/* Warm throughput grows with the load, and cannot be lowered. */
bool dynamodb_at_least(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_int(want, "") <= tree_int(have, "");
}

/* One item of the list at @path, as a field of its own. */
static struct field item_of(const char *path, const struct scope *s)
{
    return (struct field){ .type = FIELD_BLOCK, .fields = kind_field(s->kind, path)->fields };
}

static json_t *encode_item(const char *path, json_t *item, const struct scope *s)
{
    struct field block = item_of(path, s);

    return call_encode(&block, item, s);
}

json_t *dynamodb_write_local_indexes(json_t *value, const struct scope *s)
{
    json_t *list = json_array(), *index;

    TREE_EACH(index, value) {
        json_t *encoded = encode_item("localSecondaryIndex", index, s);

        tree_put(encoded, "KeySchema", table_key_schema(tree_text(s->want, "hashKey"), tree_text(index, "rangeKey")));
        json_array_append_new(list, encoded);
    }
    return list;
}

static void drop_unbilled(json_t *values, const char *mode)
{
    if (text_equal(mode, "PAY_PER_REQUEST")) {
        json_object_del(values, "readCapacity");
        json_object_del(values, "writeCapacity");
    } else if (mode) {
        json_object_del(values, "onDemandThroughput");
    }
}

static bool agrees(const json_t *index, const char *field, const char *type)
{
    const char *name = tree_text(index, field);

    return text_empty(name) || tree_is(tree_find(tree_get(index, "keySchema"), "keyType", type), "attributeName", name);
}

static void drop_unprojected(json_t *index)
{
    if (text_among(tree_text(index, "projectionType"), "ALL KEYS_ONLY"))
        json_object_del(index, "nonKeyAttributes");
}

int table_prepare_indexes(json_t *want, struct error *err)
{
    json_t *indexes = tree_get(want, "globalSecondaryIndex"), *index;

    drop_unbilled(want, tree_text(want, "billingMode"));
    TREE_EACH(index, tree_get(want, "localSecondaryIndex"))
        drop_unprojected(index);
    TREE_EACH(index, indexes) {
        const char *name = tree_text(index, "name");

        drop_unbilled(index, tree_text(want, "billingMode"));
        drop_unprojected(index);
        if (text_empty(name) || tree_find(indexes, "name", name) != index)
            return error_set(err, ERR_INVALID, "globalSecondaryIndex: each index needs a name of its own");
        if (tree_count(tree_get(index, "keySchema")) && text_empty(tree_text(index, "rangeKey")))
            json_object_del(index, "rangeKey");
        if (!tree_count(tree_get(index, "keySchema")) && !text_empty(tree_text(index, "hashKey")))
            tree_put(index, "keySchema",
                     pack_keys("attributeName", "keyType", tree_text(index, "hashKey"), tree_text(index, "rangeKey")));
        if (!agrees(index, "hashKey", "HASH") || !agrees(index, "rangeKey", "RANGE"))
            return error_set(
                err, ERR_INVALID,
                "globalSecondaryIndex %s: set hashKey and any rangeKey, or keySchema, and not different keys in both",
                name);
    }
    return 0;
}

static bool differs(const char *names, const json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *part = json_object();
    struct field index = item_of("globalSecondaryIndex", s);

    FIELD_EACH(field, index.fields)
        if (text_among(field->name, names))
            json_object_set(part, field->name, json_object_get(want, field->name));
    return !diff_same_item(&index, part, have, s);
}

static bool needs_rebuilding(const json_t *want, json_t *have, const struct scope *s)
{
    return differs("keySchema projectionType nonKeyAttributes", want, have, s);
}

bool dynamodb_index_is_rebuilt(const struct scope *s)
{
    json_t *index = tree_get(s->names, "item");
    json_t *have = tree_find(tree_get(s->names, "old"), "name", text_or(tree_text(index, "name"), ""));

    return have && needs_rebuilding(index, have, s);
}

/* AWS takes reads and writes only together. Each is the first above 0 in @want, @have and @other. */
static json_t *throughput(const json_t *want, const json_t *have, const json_t *other)
{
    int64_t units[] = { 0, 0 };
    const json_t *sources[] = { other, have, want };

    for (size_t i = 0; i < ARRAY_LEN(sources); i++) {
        units[0] = tree_int(sources[i], "readCapacity") > 0 ? tree_int(sources[i], "readCapacity") : units[0];
        units[1] = tree_int(sources[i], "writeCapacity") > 0 ? tree_int(sources[i], "writeCapacity") : units[1];
    }
    return units[0] && units[1] ? json_pack("{s:I, s:I}", "ReadCapacityUnits", (json_int_t)units[0],
                                            "WriteCapacityUnits", (json_int_t)units[1])
                                : NULL;
}

/* A table that becomes provisioned needs a capacity for each index in the same call. */
int dynamodb_plan_capacity(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const char *mode = billing_mode(s);
    bool switching = !tree_is(s->have, "billingMode", mode), provisioned = text_equal(mode, "PROVISIONED");
    json_auto_t *params = json_pack("{s:s*}", "BillingMode", switching ? mode : NULL), *updates = json_array();
    json_t *index;

    tree_put(params, "ProvisionedThroughput", provisioned ? throughput(s->want, s->have, NULL) : NULL);
    if (provisioned && !tree_get(params, "ProvisionedThroughput"))
        return error_set(err, ERR_MISSING,
                         "spec.forProvider: a provisioned table needs readCapacity and writeCapacity");
    TREE_EACH(index, provisioned && switching ? tree_get(s->have, "globalSecondaryIndex") : NULL) {
        const json_t *wanted = tree_find(tree_get(s->want, "globalSecondaryIndex"), "name", tree_text(index, "name"));

        json_array_append_new(updates, json_pack("{s:{s:O*, s:o*}}", "Update", "IndexName", tree_get(index, "name"),
                                                 "ProvisionedThroughput", throughput(wanted, index, s->want)));
    }
    if (json_array_size(updates))
        json_object_set(params, "GlobalSecondaryIndexUpdates", updates);
    return call_plan(&change->update->op, TAKE(params), s, call, err);
}

/* Sets @params to the new parameters that add @index. */
static int build_addition(json_t *index, const struct scope *s, json_t **params, struct error *err)
{
    json_auto_t *definitions = json_array(), *billed = json_copy(index);
    const char *name = tree_text(index, "name");
    json_t *key;

    if (!tree_count(tree_get(index, "keySchema")) || !tree_text(index, "projectionType"))
        return error_set(err, ERR_MISSING, "globalSecondaryIndex %s needs a hashKey and a projectionType", name);
    if (tree_is(index, "projectionType", "INCLUDE") && !tree_count(tree_get(index, "nonKeyAttributes")))
        return error_set(err, ERR_MISSING, "globalSecondaryIndex %s needs nonKeyAttributes, or another projectionType",
                         name);
    if (tree_is(s->have, "billingMode", "PROVISIONED") &&
        (tree_int(index, "readCapacity") < 1 || tree_int(index, "writeCapacity") < 1))
        return error_set(err, ERR_MISSING, "globalSecondaryIndex %s needs readCapacity and writeCapacity", name);
    TREE_EACH(key, tree_get(index, "keySchema")) {
        json_t *attribute = tree_find(tree_get(s->want, "attribute"), "name", tree_text(key, "attributeName"));

        if (!attribute)
            attribute = tree_find(tree_get(s->have, "attribute"), "name", tree_text(key, "attributeName"));
        if (!attribute)
            return error_set(err, ERR_MISSING, "globalSecondaryIndex %s has the key %s, which attribute does not list",
                             name, text_or(tree_text(key, "attributeName"), "\"\""));
        json_array_append_new(definitions, encode_item("attribute", attribute, s));
    }
    drop_unbilled(billed, tree_text(s->have, "billingMode"));
    *params = json_pack("{s:O, s:[{s:o}]}", "AttributeDefinitions", definitions, "GlobalSecondaryIndexUpdates",
                        "Create", encode_item("globalSecondaryIndex", billed, s));
    return 0;
}

/* The new OnDemandThroughput of @index, which lifts the limits that have been removed. */
static json_t *limits_of(const json_t *index, const struct scope *s)
{
    json_t *block = json_object_get(index, "onDemandThroughput");
    json_auto_t *asked = json_object();

    FIELD_EACH(field, kind_field(s->kind, "globalSecondaryIndex.onDemandThroughput")->fields)
        tree_put(asked, field->name, json_is_null(block) ? unset_cleared(field) : diff_asked(field, block));
    return encode_item("globalSecondaryIndex.onDemandThroughput", asked, s);
}

/* The new parameters that change one of the index's throughputs, or NULL. */
static json_t *build_tuning(json_t *index, json_t *have, const struct scope *s)
{
    json_auto_t *encoded = encode_item("globalSecondaryIndex", index, s);
    const char *member = differs("readCapacity writeCapacity", index, have, s) ? "ProvisionedThroughput" : NULL;

    tree_put(encoded, "ProvisionedThroughput", throughput(index, have, NULL));
    tree_put(encoded, "OnDemandThroughput", limits_of(index, s));
    if (!member && differs("onDemandThroughput", index, have, s))
        member = "OnDemandThroughput";
    if (!member && differs("warmThroughput", index, have, s))
        member = "WarmThroughput";
    return member ? json_pack("{s:[{s:{s:O, s:O*}}]}", "GlobalSecondaryIndexUpdates", "Update", "IndexName",
                              tree_get(index, "name"), member, tree_get(encoded, member))
                  : NULL;
}

/* AWS adds or deletes one index a call, and other keys or another projection take both. No index is deleted until
 * every addition can be built. */
int dynamodb_plan_indexes(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *deletions = json_array(), *others = json_array();
    json_t *index;

    TREE_EACH(index, change->have)
        if (!tree_find(change->want, "name", tree_text(index, "name")))
            json_array_append(deletions, tree_get(index, "name"));
    TREE_EACH(index, change->want) {
        json_t *have = tree_find(change->have, "name", tree_text(index, "name"));
        bool anew = !have || needs_rebuilding(index, have, s);
        json_t *params = anew ? NULL : build_tuning(index, have, s);

        if (anew && tree_is(index, "rangeKey", "") && tree_get(have, "rangeKey") &&
            !differs("hashKey projectionType nonKeyAttributes", index, have, s))
            return error_set(err, ERR_INVALID,
                             "globalSecondaryIndex %s has an empty rangeKey, and an empty value never has an index "
                             "built again: restore the value, or remove the field",
                             tree_text(index, "name"));
        if (anew && build_addition(index, s, &params, err) < 0)
            return -1;
        if (anew && have)
            json_array_append(deletions, tree_get(index, "name"));
        json_array_append_new(others, params);
    }
    if (json_array_size(deletions))
        json_array_insert_new(others, 0,
                              json_pack("{s:[{s:{s:O}}]}", "GlobalSecondaryIndexUpdates", "Delete", "IndexName",
                                        json_array_get(deletions, 0)));
    return json_array_size(others)
               ? call_plan(&change->update->op, json_incref(json_array_get(others, 0)), s, call, err)
               : PLAN_NOTHING;
}
