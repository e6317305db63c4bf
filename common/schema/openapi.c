#include "common/schema/openapi.h"

static const struct property policy_fields[] = {
    { "resolution", .choices = "Required Optional", .otherwise = "\"Required\"",
      .doc = "Whether a target that cannot be found is an error (Required) or is passed over (Optional)." },
    { "resolve", .choices = "Always IfNotPresent",
      .doc = "Always looks the target up afresh each time; IfNotPresent keeps the first value found." },
    { 0 },
};

const struct property reference_fields[] = {
    { "name", .flags = FIELD_REQUIRED, .doc = "The name of the target object." },
    { "policy", FIELD_BLOCK, .fields = policy_fields, .doc = "When, and how strictly, the target is looked up." },
    { 0 },
};

static const struct property secret_key_fields[] = {
    { "key", .flags = FIELD_REQUIRED, .doc = "The key that holds the value." },
    { "name", .flags = FIELD_REQUIRED, .doc = "The Secret's name." },
    { "namespace", .flags = FIELD_REQUIRED, .doc = "The Secret's namespace." },
    { 0 },
};

static const struct property selector_fields[] = {
    { "matchControllerRef", FIELD_BOOL, .doc = "Considers only objects that have the same controller as this one." },
    { "matchLabels", FIELD_MAP, .doc = "Considers only objects that carry all of these labels." },
    { "policy", FIELD_BLOCK, .fields = policy_fields, .doc = "When, and how strictly, the choice is made." },
    { 0 },
};

void schema_add(json_t *object, const char *name, json_t *schema)
{
    json_object_set_new(json_object_get(object, "properties"), name, schema);
}

static void append(json_t *schema, const char *key, json_t *item)
{
    if (!json_object_get(schema, key))
        json_object_set_new(schema, key, json_array());
    json_array_append_new(json_object_get(schema, key), item);
}

void schema_require(json_t *object, const char *name)
{
    append(object, "required", json_string(name));
}

void schema_rule(json_t *schema, const char *rule, const char *message)
{
    append(schema, "x-kubernetes-validations", json_pack("{s:s, s:s}", "rule", rule, "message", message));
}

static void add_choices(struct buffer *text, const char *choices)
{
    json_auto_t *words = tree_split(choices, " ");
    json_t *word;

    TREE_EACH(word, words)
        buffer_printf(text, "%s%s", word_index ? ", " : " One of: ", json_string_value(word));
    buffer_text(text, ".");
}

static void describe(json_t *schema, const struct property *field, enum schema_place place)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    buffer_text(&text, text_or(field->doc, ""));
    if (place == SCHEMA_FOR_PROVIDER || place == SCHEMA_INIT_PROVIDER) {
        if (field->choices)
            add_choices(&text, field->choices);
        if (field->flags & FIELD_REFUSED)
            buffer_text(&text, " Not supported: accepted only when empty or at the value that AWS reports.");
        else if ((field->flags & FIELD_IMMUTABLE) && place == SCHEMA_FOR_PROVIDER)
            buffer_text(&text, " A change needs a new resource.");
    }
    AUTO_FREE char *trimmed = text_trim(text_or(text.data, ""));

    if (*trimmed)
        json_object_set_new(schema, "description", json_string(trimmed));
}

/* A namespaced object can name only the Secrets of its own namespace. */
static json_t *block_schema(const struct property *field, enum schema_place place, unsigned kind_flags)
{
    json_t *schema = schema_object(field->fields, place, kind_flags, NULL), *required = tree_get(schema, "required");

    if (!(kind_flags & KIND_NAMESPACED) ||
        !(text_ends(field->name, "SecretRef") || text_ends(field->name, "SecretToRef")))
        return schema;
    tree_put(schema, "properties.namespace", NULL);
    for (size_t i = json_array_size(required); i-- > 0;)
        if (tree_is(json_array_get(required, i), "", "namespace"))
            json_array_remove(required, i);
    return schema;
}

static const char *map_value_type(const struct property *field)
{
    if (field->flags & FIELD_OF_NUMBERS)
        return "number";
    return text_equal(field->choices, "true false") ? "boolean" : "string";
}

static json_t *item_schema(const struct property *field, enum schema_place place, unsigned kind_flags)
{
    switch (field->type) {
    case FIELD_BLOCK:
        return block_schema(field, place, kind_flags);
    case FIELD_SECRET:
        return block_schema(&(struct property){ field->name, .fields = secret_key_fields }, SCHEMA_PLAIN, kind_flags);
    case FIELD_MAP:
        return json_pack("{s:s, s:{s:s}, s:s*}", "type", "object", "additionalProperties", "type",
                         map_value_type(field), "x-kubernetes-map-type", place == SCHEMA_PLAIN ? NULL : "granular");
    case FIELD_BOOL:
        return json_pack("{s:s}", "type", "boolean");
    case FIELD_NUMBER:
        return json_pack("{s:s}", "type", "number");
    case FIELD_STRING:
        break;
    }
    return json_pack("{s:s, s:o*}", "type", "string", "enum",
                     place == SCHEMA_PLAIN && field->choices ? tree_split(field->choices, " ") : NULL);
}

static void key_items(json_t *list, const struct property *fields)
{
    FIELD_EACH(field, fields) {
        if (!(field->flags & FIELD_MERGE_KEY))
            continue;
        tree_put_text(tree_get(tree_get(list, "items.properties"), field->name), "default", "default");
        tree_put_text(list, "x-kubernetes-list-type", "map");
        tree_put(list, "x-kubernetes-list-map-keys", json_pack("[s]", field->name));
    }
}

static json_t *field_schema(const struct property *field, enum schema_place place, unsigned kind_flags)
{
    json_t *schema = item_schema(field, place, kind_flags);

    if ((field->flags & FIELD_LIST) || ((field->flags & FIELD_ONE) && (kind_flags & KIND_LISTED)))
        schema = json_pack("{s:s, s:o}", "type", "array", "items", schema);
    if ((field->flags & FIELD_MERGED) && place != SCHEMA_AT_PROVIDER)
        json_object_set_new(schema, "x-kubernetes-list-type", json_string("set"));
    if ((field->flags & FIELD_LIST) && place != SCHEMA_AT_PROVIDER)
        key_items(schema, field->fields);
    if (place == SCHEMA_PLAIN && field->otherwise)
        json_object_set_new(schema, "default", json_loads(field->otherwise, JSON_DECODE_ANY, NULL));
    describe(schema, field, place);
    return schema;
}

static void add_reference(json_t *object, const struct property *field, unsigned kind_flags)
{
    static const struct property namespace = { "namespace",
                                               .doc = "Where to look; by default this object's namespace." };
    unsigned list = field->flags & FIELD_LIST;
    const char *stem = text_or(field->ref_name, field->name);
    AUTO_FREE char *target = xstrndup(field->ref, strcspn(field->ref, "."));
    AUTO_FREE char *ref = xasprintf("%sRef%s", stem, list ? "s" : "");
    AUTO_FREE char *selector = xasprintf("%sSelector", stem);
    AUTO_FREE char *supplies =
        xasprintf("the %s %s %s", target, list ? "objects that supply" : "object that supplies", field->name);
    AUTO_FREE char *ref_doc = xasprintf("Names %s.", supplies);
    AUTO_FREE char *selector_doc = xasprintf("Chooses %s.", supplies);
    const struct property siblings[] = {
        { ref, FIELD_BLOCK, list, ref_doc, reference_fields },
        { selector, FIELD_BLOCK, 0, selector_doc, selector_fields },
    };

    for (size_t i = 0; i < ARRAY_LEN(siblings); i++) {
        json_t *schema = field_schema(&siblings[i], SCHEMA_PLAIN, 0), *items = tree_get(schema, "items");

        if (kind_flags & KIND_NAMESPACED)
            schema_add(items ? items : schema, namespace.name, field_schema(&namespace, SCHEMA_PLAIN, 0));
        schema_add(object, siblings[i].name, schema);
    }
}

static bool is_demanded(const struct property *field, enum schema_place place, unsigned kind_flags)
{
    return (field->flags & FIELD_REQUIRED) &&
           (place == SCHEMA_PLAIN || (place == SCHEMA_FOR_PROVIDER && (kind_flags & KIND_CLASSIC)));
}

json_t *schema_object(const struct property *fields, enum schema_place place, unsigned kind_flags, const char *doc)
{
    json_t *object = json_pack("{s:s, s:s*, s:{}}", "type", "object", "description", doc, "properties");

    FIELD_EACH(field, fields) {
        if (field->flags & (place == SCHEMA_AT_PROVIDER ? FIELD_NO_STATUS : FIELD_STATUS))
            continue;
        schema_add(object, field->name, field_schema(field, place, kind_flags));
        if (is_demanded(field, place, kind_flags))
            schema_require(object, field->name);
        if (field->ref && place != SCHEMA_AT_PROVIDER)
            add_reference(object, field, kind_flags);
    }
    return object;
}
