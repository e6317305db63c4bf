#include "cli/switch/fields.h"

#include "common/schema/crd.h"
#include "common/schema/object.h"

static void walk(const json_t *schema, json_t *value, const char *path, json_t *unknown)
{
    const char *key;
    json_t *member;

    if (json_is_array(value) && tree_get(schema, "items"))
        TREE_EACH(member, value)
            walk(tree_get(schema, "items"), member, path, unknown);
    if (!tree_get(schema, "properties"))
        return;
    json_object_foreach(value, key, member) {
        AUTO_FREE char *inner = xasprintf("%s.%s", path, key);
        const json_t *known = json_object_get(tree_get(schema, "properties"), key);

        if (known)
            walk(known, member, inner, unknown);
        else if (!tree_is_zero(member))
            json_object_set_new(unknown, inner, json_true());
    }
}

json_t *fields_unknown(const struct api_type *type, const json_t *objects)
{
    json_auto_t *crd = crd_build(type, NULL);
    json_t *found = json_array(), *object, *value;
    const char *path;

    TREE_EACH(object, objects) {
        const char *version = strrchr(text_or(tree_text(object, "apiVersion"), ""), '/');
        const json_t *served = version ? tree_find(tree_get(crd, "spec.versions"), "name", version + 1) : NULL;
        json_auto_t *unknown = json_object();
        AUTO_FREE char *name = object_key(object);

        walk(tree_get(served, "schema.openAPIV3Schema.properties.spec"), tree_get(object, "spec"), "spec", unknown);
        json_object_foreach(unknown, path, value)
            json_array_append_new(found,
                                  json_pack("{s:s, s:s, s:o}", "kind", type->id, "name", name, "problem",
                                            tree_sprintf("%s is unknown to trimtab, and would be dropped", path)));
    }
    return found;
}
