#include "watcher/client/strip_object.h"

#include "common/schema/object.h"
#include "common/util/clock.h"

#define LAST_APPLIED "kubectl.kubernetes.io/last-applied-configuration"

/* Upstream's managers are its reference resolver and the names of its programs. */
#define PROVIDER_MANAGERS \
    FIELD_MANAGER " managed.crossplane.io/api-simple-reference-resolver provider crossplane-aws-provider"

static const struct property *find_block(const struct property *fields, const char *name)
{
    FIELD_EACH(field, fields)
        if (text_equal(field->name, name) && field->type == FIELD_BLOCK)
            return field;
    return NULL;
}

/* The position in @list of the item whose merge key is the JSON @key, as a new string, or NULL. */
static char *find_keyed(const json_t *list, const char *key)
{
    json_auto_t *wanted = tree_load(key);
    const char *name = json_object_iter_key(json_object_iter(wanted));
    json_t *item;

    TREE_EACH(item, list)
        if (name && tree_equal(json_object_get(item, name), json_object_get(wanted, name)))
            return xasprintf("%zu", item_index);
    return NULL;
}

/* Paths under spec: those that only a provider has written, and as keys those that somebody else has too. */
struct authorship {
    json_t *filled, *shared;
};

/* @ours and @theirs are sets of fields in managedFields' form, in which "f:name" is a member of an object and "k:key"
 * an item of a keyed list. @value is what they describe. */
static void collect(const struct authorship *found, const char *path, const struct property *fields,
                    const json_t *value, json_t *ours, const json_t *theirs)
{
    const char *key;
    json_t *owned;

    json_object_foreach(ours, key, owned) {
        bool item = text_starts(key, "k:");
        AUTO_FREE char *name = item ? find_keyed(value, key + 2) : text_starts(key, "f:") ? xstrdup(key + 2) : NULL;

        if (!name)
            continue;
        AUTO_FREE char *inner = xasprintf("%s.%s", path, name);
        const json_t *shared = json_object_get(theirs, key);
        const struct property *block = find_block(fields, name);

        if (!shared)
            json_array_append_new(found->filled, json_string(inner));
        else if (item || block)
            collect(found, inner, item ? fields : block->fields, tree_get(value, name), owned, shared);
        if (shared)
            json_object_set_new(found->shared, inner, json_true());
    }
}

/* A restore gives every field to whoever restored it. A user who applies a value that a provider wrote shares it. */
static void add_noted(const struct authorship *found, const json_t *object)
{
    json_auto_t *noted = tree_load(object_annotation(object, ANNOTATION_FILLED));
    const char *path;
    json_t *digest;

    json_object_foreach(noted, path, digest)
        if (!json_object_get(found->shared, path) && !tree_find(found->filled, "", path) &&
            tree_is(digest, "", tree_digest(tree_get(tree_get(object, "spec"), path)).text))
            json_array_append_new(found->filled, json_string(path));
}

/* A client-side apply of the value that is there already leaves no trace in managedFields. A manifest that was
 * exported from a cluster has a provider's marks, and its values are no more the user's than they were. */
static void drop_applied(json_t *filled, const json_t *object)
{
    const char *text = json_array_size(filled) ? object_annotation(object, LAST_APPLIED) : NULL;
    json_auto_t *applied = tree_load(text);

    if (tree_get(applied, "metadata.finalizers") || object_annotation(applied, ANNOTATION_BINDING))
        return;
    for (size_t i = json_array_size(filled); applied && i-- > 0;) {
        const char *path = json_string_value(json_array_get(filled, i));
        json_t *value = tree_get(tree_get(applied, "spec"), path);

        if (value && tree_equal(value, tree_get(tree_get(object, "spec"), path)))
            json_array_remove(filled, i);
    }
}

static json_t *filled_paths(const struct property *fields, const json_t *object)
{
    json_auto_t *ours = json_object(), *theirs = json_object(), *filled = json_array(), *shared = json_object();
    const struct authorship found = { filled, shared };
    json_t *entry;

    TREE_EACH(entry, tree_get(object, "metadata.managedFields"))
        json_object_update_recursive(text_among(tree_text(entry, "manager"), PROVIDER_MANAGERS) ? ours : theirs,
                                     tree_get(entry, "fieldsV1.f:spec"));
    collect(&found, "forProvider", fields, tree_get(object, "spec.forProvider"), tree_get(ours, "f:forProvider"),
            tree_get(theirs, "f:forProvider"));
    collect(&found, "initProvider", fields, tree_get(object, "spec.initProvider"), tree_get(ours, "f:initProvider"),
            tree_get(theirs, "f:initProvider"));
    add_noted(&found, object);
    drop_applied(filled, object);
    return json_array_size(filled) ? TAKE(filled) : NULL;
}

/* A new array of the names at the top of the spec's forProvider, or of a Secret's data, that @entry holds. */
static json_t *held_names(const json_t *entry)
{
    static const char *const places[] = { "fieldsV1.f:spec.f:forProvider", "fieldsV1.f:data", "fieldsV1.f:stringData" };
    json_t *names = json_array(), *value;
    const char *key;

    for (size_t i = 0; i < ARRAY_LEN(places); i++)
        json_object_foreach(tree_get(entry, places[i]), key, value)
            if (text_starts(key, "f:"))
                json_array_append_new(names, json_string(key + 2));
    return names;
}

static json_t *editors_of(const json_t *object)
{
    json_auto_t *editors = json_array();
    json_t *entry;

    TREE_EACH(entry, tree_get(object, "metadata.managedFields")) {
        const char *manager = tree_text(entry, "manager");
        json_auto_t *names = manager && !text_among(manager, PROVIDER_MANAGERS) ? held_names(entry) : NULL;

        if (json_array_size(names))
            json_array_append_new(editors,
                                  json_pack("{s:s, s:I, s:O}", "manager", manager, "time",
                                            (json_int_t)clock_parse(tree_text(entry, "time")), "fields", names));
    }
    if (json_array_size(editors) == 1)
        json_object_del(json_array_get(editors, 0), "fields");
    return json_array_size(editors) ? TAKE(editors) : NULL;
}

void strip_object(const struct schema *kind, json_t *object)
{
    json_t *metadata = tree_get(object, "metadata"), *annotations = tree_get(metadata, "annotations");

    json_object_del(object, "apiVersion");
    json_object_del(object, "kind");
    tree_put(metadata, "filled", filled_paths(kind ? kind->fields : NULL, object));
    tree_put(metadata, "editors", editors_of(object));
    json_object_del(metadata, "managedFields");
    json_object_del(annotations, LAST_APPLIED);
}
