#include "watcher/slim.h"

#include "common/kinds/view.h"

/* Upstream's managers are its reference resolver and the names of its programs. */
#define PROVIDER_MANAGERS \
    FIELD_MANAGER " managed.crossplane.io/api-simple-reference-resolver provider crossplane-aws-provider"

static const struct field *block_fields(const struct field *fields, const char *name)
{
    FIELD_EACH(field, fields)
        if (text_equal(field->name, name) && field->type == FIELD_BLOCK && !(field->flags & FIELD_LIST))
            return field->fields;
    return NULL;
}

/* @ours and @theirs are sets of fields in managedFields' form, in which "f:name" is a member of an object. */
static void collect(json_t *filled, const char *path, const struct field *fields, json_t *ours, const json_t *theirs)
{
    const char *key;
    json_t *owned;

    json_object_foreach(ours, key, owned) {
        if (!text_starts(key, "f:"))
            continue;
        const char *name = key + strlen("f:");
        AUTO_FREE char *inner = xasprintf("%s.%s", path, name);
        const json_t *shared = json_object_get(theirs, key);
        const struct field *members = block_fields(fields, name);

        if (!shared)
            json_array_append_new(filled, json_string(inner));
        else if (members)
            collect(filled, inner, members, owned, shared);
    }
}

static json_t *filled_paths(const struct field *fields, const json_t *managers)
{
    json_auto_t *ours = json_object(), *theirs = json_object(), *filled = json_array();
    json_t *entry;

    TREE_EACH(entry, managers)
        json_object_update_recursive(text_among(tree_text(entry, "manager"), PROVIDER_MANAGERS) ? ours : theirs,
                                     tree_get(entry, "fieldsV1.f:spec"));
    collect(filled, "forProvider", fields, tree_get(ours, "f:forProvider"), tree_get(theirs, "f:forProvider"));
    collect(filled, "initProvider", fields, tree_get(ours, "f:initProvider"), tree_get(theirs, "f:initProvider"));
    return json_array_size(filled) ? TAKE(filled) : NULL;
}

void slim_object(const struct kind *kind, json_t *object)
{
    json_t *metadata = tree_get(object, "metadata"), *annotations = tree_get(metadata, "annotations");

    json_object_del(object, "apiVersion");
    json_object_del(object, "kind");
    tree_put(metadata, "filled", filled_paths(kind ? kind->fields : NULL, tree_get(metadata, "managedFields")));
    json_object_del(metadata, "managedFields");
    json_object_del(annotations, "kubectl.kubernetes.io/last-applied-configuration");
    if (kind)
        view_inward(kind, object);
}
