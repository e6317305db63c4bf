/* An item is named by the values of its keys, which stand inside the field "item". */
#include "kinds/dynamodb/attribute.h"
#include "kinds/dynamodb/hooks.h"

/* A key's role in a table, and the fields that have its name and its value. */
static const struct {
    const char *role, *name, *value, *raw_name, *raw_value;
} keys[] = {
    { "HASH", "hashKey", "hashKeyValue", "HashKey", "HashKeyValue" },
    { "RANGE", "rangeKey", "rangeKeyValue", "RangeKey", "RangeKeyValue" },
};

char *dynamodb_item_id(const json_t *key)
{
    const char *table = tree_text(key, "tableName"), *range = tree_text(key, "rangeKeyValue");
    const char *values = text_or(tree_text(key, "hashKeyValue"), tree_text(key, "spelled"));

    return table && values ? xasprintf("%s,%s%s%s", table, values, range ? "," : "", text_or(range, "")) : NULL;
}

/* A value may hold commas, so only the table can tell whether there are one or two. */
json_t *dynamodb_parse_item_id(const char *text)
{
    const char *comma = strchr(text, ',');

    if (!comma || comma == text || !comma[1])
        return NULL;
    return json_pack("{s:s%, s:s}", "tableName", text, (size_t)(comma - text), "spelled", comma + 1);
}

/* "a,b" with "c" is another item than "a" with "b,c". */
char *dynamodb_canonical_item(const struct scope *s)
{
    const char *hash = tree_text(s->key, "hashKeyValue");

    return hash && strchr(hash, ',') && tree_text(s->key, "rangeKeyValue") ? xasprintf("%s %zu", s->id, strlen(hash))
                                                                           : NULL;
}

int dynamodb_prepare_item(json_t *want, struct error *err)
{
    json_auto_t *item = tree_load(tree_text(want, "item"));

    if (!tree_text(want, "item"))
        return 0;
    if (attributes_check(item, err) < 0)
        return error_wrap(err, "item");
    for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
        const char *name = tree_text(want, keys[i].name);

        if (text_empty(name))
            continue;
        AUTO_FREE char *value = attribute_key_text(json_object_get(item, name));
        AUTO_FREE char *shown = text_blot(value);

        if (text_empty(value))
            return error_set(err, ERR_INVALID, "item needs a value of the type S, N or B for its %s \"%s\"",
                             keys[i].name, name);
        if (!text_equal(value, shown))
            return error_set(err, ERR_INVALID, "item has a URL with a password in its %s, which would be in its id",
                             keys[i].name);
        tree_put_text(want, keys[i].value, value);
    }
    return 0;
}

static const char *key_name(const json_t *table, size_t which)
{
    return tree_text(tree_find(tree_get(table, "KeySchema"), "KeyType", keys[which].role), "AttributeName");
}

static bool has_keys_of(const json_t *table, const json_t *values)
{
    for (size_t i = 0; i < ARRAY_LEN(keys); i++)
        if (!text_equal(key_name(table, i), text_or(tree_text(values, keys[i].name), NULL)))
            return false;
    return true;
}

/* A table with other keys does not have the item. */
json_t *dynamodb_pick_item_table(json_t *item, const struct scope *s)
{
    bool described = tree_text(s->key, "hashKey") && tree_text(s->key, "hashKeyValue") && key_name(item, 0);

    return described && !has_keys_of(item, s->key) ? NULL : json_incref(item);
}

/* The create's condition protects another's item only if it is about a real key. */
int dynamodb_check_item_table(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    const json_t *table = tree_get(s->raw, "table.Table");

    if (!table)
        return error_set(err, ERR_INVALID, "there is no table %s", text_or(tree_text(s->want, "tableName"), ""));
    if (has_keys_of(table, s->want))
        return PLAN_NOTHING;
    return error_set(err, ERR_INVALID, "spec.forProvider: the table has the hashKey \"%s\" and the rangeKey \"%s\"",
                     text_or(key_name(table, 0), ""), text_or(key_name(table, 1), ""));
}

int dynamodb_shape_put_item(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    tree_put_text(params, "ExpressionAttributeNames.#k", tree_text(s->key, "hashKey"));
    return 0;
}

/* The scope's raw is the table. */
int dynamodb_shape_get_item(json_t *params, const struct scope *s, struct error *err)
{
    const char *values[] = { tree_text(s->key, "hashKeyValue"), tree_text(s->key, "rangeKeyValue") };
    AUTO_FREE char *spelled = xstrdup(tree_text(s->key, "spelled"));
    char *comma = spelled && key_name(s->raw, 1) ? strchr(spelled, ',') : NULL;
    json_t *key = json_object();

    tree_put(params, "Key", key);
    if (!values[0]) {
        values[0] = spelled;
        values[1] = comma && !strchr(comma + 1, ',') ? comma + 1 : NULL;
        if (comma)
            *comma = '\0';
    }
    for (size_t i = 0; i < ARRAY_LEN(keys) && key_name(s->raw, i); i++) {
        const char *name = key_name(s->raw, i);
        const json_t *definition = tree_find(tree_get(s->raw, "AttributeDefinitions"), "AttributeName", name);

        if (text_empty(values[i]))
            return error_set(err, ERR_INVALID,
                             "%s does not tell the value of the key \"%s\": give item, hashKey and "
                             "rangeKey",
                             s->id, name);
        json_object_set_new(key, name,
                            json_pack("{s:s}", text_or(tree_text(definition, "AttributeType"), "S"), values[i]));
    }
    return 0;
}

/* AWS answers for an item that is not there with an empty reply. The scope's raw is the table. */
json_t *dynamodb_pick_item(json_t *item, const struct scope *s)
{
    json_t *attributes = tree_get(item, "Item");
    json_t *found = attributes ? json_pack("{s:O, s:{}}", "Item", attributes, "Key") : NULL;

    for (size_t i = 0; found && i < ARRAY_LEN(keys) && key_name(s->raw, i); i++) {
        const char *name = key_name(s->raw, i);
        AUTO_FREE char *value = attribute_key_text(json_object_get(attributes, name));

        json_object_set(tree_get(found, "Key"), name, json_object_get(attributes, name));
        tree_put_text(found, keys[i].raw_name, name);
        tree_put_text(found, keys[i].raw_value, value);
    }
    return found;
}

/* An object of the item's keys alone. */
json_t *dynamodb_item_key(json_t *value, const json_t *want)
{
    json_auto_t *item = attributes_normal(json_string_value(value));
    json_t *key = json_object();

    for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
        const char *name = text_or(tree_text(want, keys[i].name), "");

        json_object_set(key, name, json_object_get(item, name));
    }
    return key;
}

/* @want is an item as text, or what dynamodb_item_key has made of one. */
bool dynamodb_same_item(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *found = attributes_normal(json_string_value(have));
    json_auto_t *wanted = json_is_string(want) ? attributes_normal(json_string_value(want)) : json_copy(found);

    json_object_update(wanted, want);
    return tree_equal(wanted, found);
}
