#include "planner/step/spec_check.h"

#include "common/engine/diff.h"

int spec_check_values(const struct field *fields, json_t *values, struct error *err)
{
    FIELD_EACH(field, fields) {
        json_t *value = tree_get(values, field->name), *item;
        const struct field *rival = field_is_given(field, value) ? field_rival(fields, field, values) : NULL;

        if (rival)
            return error_set(err, ERR_INVALID, "%s and %s exclude each other: remove one", field->name, rival->name);
        if ((field->flags & (FIELD_ONE | FIELD_LIST_OF_ONE)) && json_array_size(value) > 1)
            return error_set(err, ERR_INVALID, "%s takes one item, and has %zu", field->name, json_array_size(value));
        TREE_EACH(item, value) {
            json_auto_t *normal = field->normal ? field->normal(item) : json_incref(item);

            if (field->choices && field->type != FIELD_MAP && !text_among(json_string_value(normal), field->choices))
                return error_set(err, ERR_INVALID, "%s is \"%s\", and must be one of: %s", field->name,
                                 text_or(json_string_value(item), ""), field->choices);
            if (json_is_string(item) && strlen(json_string_value(item)) != json_string_length(item))
                return error_set(err, ERR_INVALID, "%s holds a NUL character", field->name);
            if (field->type == FIELD_BLOCK && spec_check_values(field->fields, item, err) < 0)
                return error_wrap(err, "%s", field->name);
        }
    }
    return 0;
}

static int report_lack(const struct field *fields, const struct field *lacking, struct error *err)
{
    CLEANUP(buffer_free) struct buffer names = { 0 };

    FIELD_EACH(field, fields)
        if (field == lacking || (lacking->group && text_equal(field->group, lacking->group)))
            buffer_printf(&names, "%s%s", names.length ? " or " : "", field->name);
    return error_set(err, ERR_MISSING, "%s must be set%s", names.data,
                     lacking->ref ? ", directly or by a reference or selector" : "");
}

int spec_check_complete(const struct field *fields, json_t *values, const struct scope *s, struct error *err)
{
    FIELD_EACH(field, fields) {
        json_t *value = tree_get(values, field->name), *item;
        json_auto_t *usual = tree_load(field->otherwise);
        bool given = tree_count(value) || (value && (field->flags & FIELD_MAY_BE_EMPTY));

        if ((field->flags & (FIELD_NEEDED | FIELD_REQUIRED)) && !given && !field_rival(fields, field, values))
            return report_lack(fields, field, err);
        if ((field->flags & FIELD_REFUSED) && !diff_same(field, value, usual, s))
            return error_set(err, ERR_INVALID, "%s is not supported by trimtab: remove it", field->name);
        TREE_EACH(item, value)
            if (field->type == FIELD_BLOCK && spec_check_complete(field->fields, item, s, err) < 0)
                return error_wrap(err, "%s", field->name);
    }
    return 0;
}
