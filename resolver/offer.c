#include "resolver/offer.h"

#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/text.h"

/* The status of our own kinds is written from the binding, so no annotation can mislead a dependant. */
static json_t *value_of(const struct api_type *type, const json_t *target, const char *path)
{
    if (!type || !schema_of(type))
        return *path ? tree_get(target, path)
                     : json_object_get(tree_get(target, "metadata.annotations"), ANNOTATION_EXTERNAL_NAME);
    if (!text_starts(path, "spec.") && !tree_is(object_condition(target, "Ready"), "status", "True"))
        return NULL;
    return *path ? tree_get(target, path)
                 : tree_get(tree_get(target, "status.atProvider"), text_or(schema_of(type)->id_field, "id"));
}

/* A new copy of what follows the parent in the target's id, which is PARENT/NAME or an ARN, or NULL. */
static json_t *name_in_id(const struct api_type *type, const json_t *target)
{
    const char *id = text_or(json_string_value(value_of(type, target, "")), ""), *end = strchr(id, '/');

    if (!end && text_starts(id, "arn:"))
        end = strrchr(id, ':');
    return end ? json_string(end + 1) : NULL;
}

/* A new value for "PATH", or for "text{PATH}" that value after the text. */
static json_t *spelled(const struct api_type *type, const json_t *target, const char *form)
{
    const char *slot = strchr(form, '{');

    if (!slot)
        return json_incref(value_of(type, target, form));
    AUTO_FREE char *path = xstrndup(slot + 1, strcspn(slot + 1, "}"));
    const char *text = json_string_value(value_of(type, target, path));

    return text_empty(text) ? NULL : tree_sprintf("%.*s%s", (int)(slot - form), form, text);
}

json_t *offer_of(const char *kind, const json_t *target, const char *path)
{
    const char *text = object_annotation(target, ANNOTATION_BINDING);
    json_auto_t *binding = text && strstr(text, "\"left\"") ? tree_load(text) : NULL;
    json_auto_t *name = text_equal(path, "nameInId") ? name_in_id(registry_find(kind), target) : NULL;
    json_auto_t *value = name ? TAKE(name) : spelled(registry_find(kind), target, path);

    return json_pack("[O?, s?, O?]", json_string_length(value) ? value : NULL,
                     tree_text(target, "spec.forProvider.region"), tree_get(binding, "left"));
}
