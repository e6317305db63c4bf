/* Event patterns, in which a list is a set of alternatives. */
#include "kinds/cloudwatchevents/hooks.h"

enum { LONGEST_PATTERN = 4096 };

static json_t *normal(json_t *tree);

/* An object whose keys are the list's items, since a dump sorts keys. It stays in a list, to differ from a real one. */
static json_t *as_set(json_t *list)
{
    json_t *set = json_object();

    for (size_t i = 0; i < json_array_size(list); i++) {
        json_auto_t *item = normal(json_array_get(list, i));
        AUTO_FREE char *text = tree_dump(item);
        AUTO_FREE char *digest = text_sha256(text, strlen(text));

        json_object_set_new(set, digest, json_true());
    }
    return json_pack("[o]", set);
}

static json_t *normal(json_t *tree)
{
    const char *key;
    json_t *value;

    if (!json_is_object(tree))
        return json_is_array(tree) ? as_set(tree) : json_incref(tree);
    json_t *copy = json_object();

    /* The list of "numeric" has operators and their operands in turn. */
    json_object_foreach(tree, key, value)
        json_object_set_new(copy, key, text_equal(key, "numeric") ? json_incref(value) : normal(value));
    return copy;
}

json_t *cloudwatchevents_normal_pattern(json_t *value)
{
    json_auto_t *parsed = tree_load(json_string_value(value));

    if (!json_is_object(parsed))
        return json_incref(value);
    json_auto_t *form = normal(parsed);
    AUTO_FREE char *text = tree_dump(form);

    return json_string(text);
}

/* Layout counts towards AWS's limit, so a long pattern loses it. To print the parsed pattern would respell its numbers,
 * which EventBridge may match as text. */
json_t *cloudwatchevents_write_pattern(json_t *value, UNUSED const struct scope *s)
{
    if (json_string_length(value) <= LONGEST_PATTERN)
        return json_string_length(value) ? json_incref(value) : NULL;
    struct buffer kept = { 0 };
    bool quoted = false, escaped = false;

    for (const char *c = json_string_value(value); *c; c++) {
        if (quoted || !strchr(" \t\r\n", *c))
            buffer_add(&kept, c, 1);
        quoted = quoted != (*c == '"' && !escaped);
        escaped = *c == '\\' && !escaped;
    }
    AUTO_FREE char *text = buffer_take(&kept);

    return json_string(text);
}
