#include "cli/import/references.h"

#include "cli/import/resource.h"

#define STATUS "status.atProvider."

/* Where atProvider has the value that a reference beside @field takes, or NULL. A version is no resource's own: another
 * may have the same one today, and a later one tomorrow. */
static const char *path_of(const struct field *field)
{
    const struct kind *target = kind_find(field->ref);

    if (!target || text_ends(field->ref_value, "ersion"))
        return NULL;
    if (!field->ref_value)
        return text_or(target->id_field, "id");
    return text_starts(field->ref_value, STATUS) ? field->ref_value + strlen(STATUS) : NULL;
}

static json_t *index_values(json_t *resources, const char *kind, const char *path)
{
    json_t *values = json_object(), *resource;

    TREE_EACH(resource, resources) {
        const char *text = tree_text(tree_get(resource, "observed"), path);

        if (!text_empty(text) && tree_is(resource, "kind", kind))
            json_object_set(values, text, json_object_get(values, text) ? json_null() : resource);
    }
    return values;
}

json_t *references_target(struct references *r, const struct field *field, const json_t *value)
{
    const char *path = field->ref && json_is_string(value) ? path_of(field) : NULL;

    if (!path)
        return NULL;
    AUTO_FREE char *key = xasprintf("%s %s", field->ref, path);

    if (!r->index)
        r->index = json_object();
    if (!json_object_get(r->index, key))
        json_object_set_new(r->index, key, index_values(r->resources, field->ref, path));
    json_t *target = json_object_get(json_object_get(r->index, key), json_string_value(value));

    return json_is_object(target) ? target : NULL;
}

void references_free(struct references *r)
{
    json_decref(TAKE(r->index));
}
