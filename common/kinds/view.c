#include "common/kinds/view.h"

static void convert(const struct field *fields, json_t *block, bool outward)
{
    FIELD_EACH(field, fields) {
        json_t *value = json_object_get(block, field->name), *item;

        if (field->type != FIELD_BLOCK || !value)
            continue;
        TREE_EACH(item, value)
            convert(field->fields, item, outward);
        if (!(field->flags & FIELD_ONE))
            continue;
        if (outward && json_is_object(value))
            json_object_set_new(block, field->name, json_pack("[O]", value));
        else if (!outward && json_array_size(value) == 1)
            json_object_set(block, field->name, json_array_get(value, 0));
    }
}

static void convert_object(const struct kind *kind, json_t *object, bool outward)
{
    static const char *const places[] = { "spec.forProvider", "spec.initProvider", "status.atProvider" };

    for (size_t i = 0; (kind->flags & KIND_LISTED) && i < ARRAY_LEN(places); i++)
        convert(kind->fields, tree_get(object, places[i]), outward);
}

void view_inward(const struct kind *kind, json_t *object)
{
    convert_object(kind, object, false);
}

void view_outward(const struct kind *kind, json_t *object)
{
    convert_object(kind, object, true);
}
