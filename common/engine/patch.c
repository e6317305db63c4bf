#include "common/engine/patch.h"

#include "common/engine/diff.h"

void patch_add(json_t *operations, const char *verb, const char *path, const json_t *value)
{
    AUTO_FREE char *text = value ? tree_plain(value) : NULL;

    json_array_append_new(operations, json_pack("{s:s, s:s, s:s*}", "op", verb, "path", path, "value", text));
}

/* RFC 6901. */
static char *pointer_to(const char *outer, const char *name)
{
    struct buffer pointer = { 0 };

    buffer_printf(&pointer, "%s/", outer);
    for (const char *at = name; *at; at++) {
        if (*at == '~' || *at == '/')
            buffer_text(&pointer, *at == '~' ? "~0" : "~1");
        else
            buffer_add(&pointer, at, 1);
    }
    return buffer_take(&pointer);
}

static void add_items(json_t *operations, const char *verb, const struct field *field, const json_t *items)
{
    bool in_path = field->patch == PATCH_IN_PATH;
    json_t *item;

    TREE_EACH(item, items) {
        AUTO_FREE char *text = tree_plain(item);
        AUTO_FREE char *path = in_path ? pointer_to(field->update_param, text) : xstrdup(field->update_param);

        patch_add(operations, verb, path, in_path ? NULL : item);
    }
}

static void add_entries(json_t *operations, const char *pointer, const struct change *change)
{
    const char *key;
    json_t *value;

    json_object_foreach(change->have, key, value) {
        AUTO_FREE char *path = pointer_to(pointer, key);

        if (!json_object_get(change->want, key))
            patch_add(operations, "remove", path, NULL);
    }
    json_object_foreach(change->want, key, value) {
        AUTO_FREE char *path = pointer_to(pointer, key);
        json_t *old = json_object_get(change->have, key);

        if (!tree_equal(value, old))
            patch_add(operations, !old && change->field->patch == PATCH_IN_PATH ? "add" : "replace", path, value);
    }
}

static void add_value(json_t *operations, const char *pointer, const struct change *change, const struct scope *s);

/* A whole block is removed as one. Otherwise each field that is asked for is sent, since AWS may need them all. */
static void add_block(json_t *operations, const char *pointer, const struct change *change, const struct scope *s)
{
    if (tree_is_zero(change->want))
        patch_add(operations, "remove", pointer, NULL);
    FIELD_EACH(inner, change->field->fields) {
        json_auto_t *asked = diff_asked(inner, change->want);
        AUTO_FREE char *path = pointer_to(pointer, text_or(inner->path, inner->name));
        struct change part = { .field = inner, .want = asked, .have = tree_get(change->have, inner->name) };

        if (asked)
            add_value(operations, path, &part, s);
    }
}

static void add_value(json_t *operations, const char *pointer, const struct change *change, const struct scope *s)
{
    const struct field *field = change->field;

    if (field->type == FIELD_MAP) {
        add_entries(operations, pointer, change);
        return;
    }
    if (field->type == FIELD_BLOCK) {
        add_block(operations, pointer, change, s);
        return;
    }
    json_auto_t *value = field->write ? field->write(change->want, s) : json_incref(change->want);
    AUTO_FREE char *path = xasprintf("%s%s", pointer, field->patch == PATCH_FIRST ? "/0" : "");

    patch_add(operations, "replace", path, field->patch == PATCH_FIRST ? tree_item(value, 0) : value);
}

static void add_change(json_t *operations, const struct change *change, const struct scope *s)
{
    const struct field *field = change->field;

    if (!(field->flags & FIELD_LIST) || field->patch == PATCH_FIRST) {
        add_value(operations, field->update_param, change, s);
        return;
    }
    json_auto_t *removed = diff_surplus(field, change->want, change->have, s);
    json_auto_t *added = diff_missing(field, change->want, change->have, s);

    /* Some lists may not be empty even between two operations. */
    add_items(operations, "add", field, added);
    add_items(operations, "remove", field, removed);
}

json_t *patch_operations(const struct scope *s, const struct change *change)
{
    json_t *operations = json_array();

    if (!(change->update->flags & UPDATE_TOGETHER)) {
        add_change(operations, change, s);
        return operations;
    }
    AUTO_FREE struct diff *diff = diff_compute(s);

    for (const struct change *each = diff->changes; each < diff->changes + diff->count; each++)
        if (each->update == change->update && !each->immutable && !(each->field->flags & FIELD_REFUSED))
            add_change(operations, each, s);
    return operations;
}
