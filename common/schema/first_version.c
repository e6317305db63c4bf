#include "common/schema/first_version.h"

#include <ctype.h>

static const char *const sections[] = { "forProvider", "initProvider" };

/* A new array of { "old": path in v1beta1, "name": in later versions, "overrides": whether the former counts }. */
static json_t *aliases_of(const struct schema *kind)
{
    json_auto_t *pairs = tree_split(kind->first_aliases, "&");
    json_t *aliases = json_array(), *pair;

    TREE_EACH(pair, pairs) {
        json_auto_t *sides = tree_split(json_string_value(pair), "=!");

        json_array_append_new(aliases,
                              json_pack("{s:s, s:s, s:b}", "old", tree_text(sides, "0"), "name", tree_text(sides, "1"),
                                        "overrides", strchr(json_string_value(pair), '!') != NULL));
    }
    return aliases;
}

/* A new array of the names that only v1beta1 has: its fields, and their references and selectors. */
static json_t *first_names(const struct schema *kind)
{
    json_t *names = json_array();

    FIELD_EACH(field, kind->first_fields) {
        json_array_append_new(names, json_string(field->name));
        if (!field->ref)
            continue;
        json_array_append_new(names, tree_sprintf("%sRef%s", field->name, field->flags & FIELD_LIST ? "s" : ""));
        json_array_append_new(names, tree_sprintf("%sSelector", field->name));
    }
    return names;
}

static bool is_first_field(const struct schema *kind, const char *name)
{
    FIELD_EACH(field, kind->first_fields)
        if (text_equal(field->name, name))
            return true;
    return false;
}

/* The later field @name, if it is a list of blocks for which v1beta1's @old has a list of maps. */
static const struct property *blocks_for_maps(const struct schema *kind, const char *old, const char *name)
{
    FIELD_EACH(first, kind->first_fields)
        FIELD_EACH(field, first->type == FIELD_MAP && text_equal(first->name, old) ? kind->fields : NULL)
            if (field->type == FIELD_BLOCK && text_equal(field->name, name))
                return field;
    return NULL;
}

static char *snake_case(const char *name)
{
    struct buffer snake = { 0 };

    for (; *name; name++)
        buffer_printf(&snake, "%s%c", isupper((unsigned char)*name) ? "_" : "", tolower((unsigned char)*name));
    return buffer_take(&snake);
}

/* A new copy of @value as the list @field has it, or with @back as maps do: in text, under Terraform's names. */
static json_t *reshaped(const struct property *field, const json_t *value, bool back)
{
    if (!field || !json_is_array(value))
        return tree_copy(value);
    json_t *items = json_array(), *item;

    TREE_EACH(item, value) {
        json_t *other = json_object();

        FIELD_EACH(inner, field->fields) {
            AUTO_FREE char *key = snake_case(inner->name);
            json_t *found = tree_get(item, back ? inner->name : key);
            AUTO_FREE char *text = found ? tree_plain(found) : NULL;

            if (found && !back && inner->type == FIELD_BOOL)
                tree_put(other, inner->name, json_boolean(text_among(text, "true True TRUE t T 1")));
            else if (json_is_string(found))
                json_object_set(other, back ? key : inner->name, found);
            else
                tree_put_text(other, back ? key : inner->name, text);
        }
        json_array_append_new(items, other);
    }
    return items;
}

/* Returns a new { "fields": what was taken out of @block, "moved": the names that got their values from those,
 * "hidden": the values that those names had }. A field that was only renamed needs no note. */
static json_t *leave_block(const struct schema *kind, json_t *block)
{
    json_auto_t *taken = json_object(), *moved = json_array(), *hidden = json_object(), *aliases = aliases_of(kind);
    json_auto_t *names = first_names(kind);
    json_t *alias, *first;

    TREE_EACH(first, names) {
        json_object_set(taken, json_string_value(first), json_object_get(block, json_string_value(first)));
        json_object_del(block, json_string_value(first));
    }
    TREE_EACH(alias, aliases) {
        const char *old = tree_text(alias, "old"), *name = tree_text(alias, "name");
        json_t *value = tree_get(taken, old);

        if (!value || (tree_get(block, name) && !tree_true(alias, "overrides")))
            continue;
        const struct property *blocks = blocks_for_maps(kind, old, name);
        json_auto_t *as_maps = blocks ? reshaped(blocks, tree_get(block, name), true) : NULL;

        json_object_set(hidden, name, tree_get(block, name));
        /* Blocks that the maps only mirror may hold more than those can, such as a later release's fields. */
        if (!tree_equal(as_maps, value))
            json_object_set_new(block, name, reshaped(blocks, value, false));
        if (is_first_field(kind, name))
            json_object_del(taken, old);
        else
            json_array_append_new(moved, json_string(name));
    }
    if (!json_object_size(taken))
        return NULL;
    return json_pack("{s:O, s:O, s:O*}", "fields", taken, "moved", moved, "hidden",
                     json_object_size(hidden) ? hidden : NULL);
}

json_t *first_version_leave(const struct schema *kind, json_t *object)
{
    json_auto_t *note = json_object();

    for (size_t i = 0; i < ARRAY_LEN(sections); i++)
        tree_put(note, sections[i], leave_block(kind, tree_get(tree_get(object, "spec"), sections[i])));
    json_decref(leave_block(kind, tree_get(object, "status.atProvider")));
    return json_object_size(note) ? TAKE(note) : NULL;
}

/* A status shows both spellings. A name that means something else in v1beta1 always gives way. What a later version has
 * removed is removed in both spellings, or the next write at v1beta1 would bring it back. */
static void enter_block(const struct schema *kind, json_t *block, const json_t *note, bool status)
{
    json_auto_t *aliases = aliases_of(kind), *fields = json_object(), *names = first_names(kind);
    json_t *alias, *first;

    TREE_EACH(first, names)
        tree_put(fields, json_string_value(first),
                 tree_copy(tree_get(tree_get(note, "fields"), json_string_value(first))));
    TREE_EACH(alias, aliases) {
        const char *old = tree_text(alias, "old"), *name = tree_text(alias, "name");
        bool moves = is_first_field(kind, name) || tree_find(tree_get(note, "moved"), "", name);
        const struct property *blocks = blocks_for_maps(kind, old, name);
        json_t *value = tree_get(block, name);
        json_auto_t *noted = reshaped(blocks, tree_get(fields, old), false);

        if (value ? (moves || status) && !tree_equal(value, noted) : noted != NULL)
            tree_put(fields, old, reshaped(blocks, value, true));
        if (moves && value)
            tree_put(block, name, tree_copy(tree_get(tree_get(note, "hidden"), name)));
    }
    json_object_update(block, fields);
}

void first_version_enter(const struct schema *kind, json_t *object, const json_t *note)
{
    for (size_t i = 0; i < ARRAY_LEN(sections); i++)
        enter_block(kind, tree_get(tree_get(object, "spec"), sections[i]), tree_get(note, sections[i]), false);
    enter_block(kind, tree_get(object, "status.atProvider"), NULL, true);
}
