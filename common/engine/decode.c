#include "common/engine/decode.h"

#include "common/engine/condition.h"
#include "common/engine/template.h"

static json_t *decode_number(json_t *found)
{
    const char *text = json_string_value(found);
    json_auto_t *number = text ? tree_load(text) : json_incref(found);

    /* Kubernetes stores 4.0 as 4, and a status that differed in this would be written at every poll. */
    if (json_is_real(number) && json_real_value(number) == (double)tree_int(number, ""))
        return json_integer(tree_int(number, ""));
    return json_is_number(number) ? TAKE(number) : NULL;
}

static json_t *decode_item(const struct field *field, json_t *found, const struct scope *s, struct error *err)
{
    const char *text = json_string_value(found);
    json_t *value = NULL;

    if (field->type == FIELD_BLOCK && json_is_object(found))
        return decode_fields(field->fields, found, s, err);
    if (field->type == FIELD_STRING && (text || json_is_number(found) || json_is_boolean(found))) {
        json_auto_t *scalar = json_is_real(found) ? decode_number(found) : json_incref(found);
        AUTO_FREE char *plain = tree_plain(scalar);

        value = json_string(plain);
    } else if (field->type == FIELD_BOOL && (json_is_boolean(found) || text_among(text, "true false"))) {
        value = json_boolean(json_is_true(found) || text_equal(text, "true"));
    } else if (field->type == FIELD_NUMBER) {
        value = decode_number(found);
    } else if (field->type == FIELD_MAP && json_is_object(found)) {
        value = json_incref(found);
    }
    if (!value)
        error_format(err, ERR_INVALID, "AWS's reply has an unexpected value for %s", field->name);
    return value;
}

static int decode_field(const struct field *field, json_t *raw, const struct scope *s, json_t **value,
                        struct error *err)
{
    json_auto_t *found = tree_collect(raw, field->path ? field->path : field->name);
    json_t *item;

    /* In XML an empty block is an element with no text. */
    if (field->type == FIELD_BLOCK && (field->flags & FIELD_MAY_BE_EMPTY) &&
        tree_is(raw, text_or(field->path, field->name), "") &&
        (!(field->flags & FIELD_LIST) || (field->flags & FIELD_LIST_OF_ONE)))
        json_array_append_new(found, json_object());
    for (size_t i = field->where ? json_array_size(found) : 0; i-- > 0;)
        if (!condition_holds_for(field->where, json_array_get(found, i), s))
            json_array_remove(found, i);
    if (field->text) {
        *value = template_value(field->text, s);
    } else if (field->shapes) {
        json_t *tree = tree_get(raw, text_or(field->path, field->name));

        *value = tree_is_zero(tree) ? NULL : shape_print(field->shapes, tree);
    } else if (field->read) {
        bool many = (field->flags & FIELD_LIST) || json_array_size(found) > 1;

        *value = field->read(many && json_array_size(found) ? found : json_array_get(found, 0), s);
    } else if (json_array_size(found) && !(field->flags & FIELD_LIST)) {
        *value = decode_item(field, json_array_get(found, 0), s, err);
        return *value ? 0 : -1;
    } else if (json_array_size(found)) {
        *value = json_array();
        TREE_EACH(item, found)
            if (json_array_append_new(*value, decode_item(field, item, s, err)) < 0)
                return -1;
    }
    return 0;
}

json_t *decode_fields(const struct field *fields, json_t *raw, const struct scope *s, struct error *err)
{
    json_auto_t *values = json_object();

    FIELD_EACH(field, fields) {
        json_auto_t *value = NULL;

        if (field->flags & (FIELD_LOCAL | FIELD_UNREADABLE))
            continue;
        if (decode_field(field, raw, s, &value, err) < 0)
            return NULL;
        if (!value)
            value = tree_load(field->otherwise);
        if (value)
            json_object_set(values, field->name, value);
    }
    return TAKE(values);
}
