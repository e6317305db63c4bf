#include "common/schema/object.h"

#include "common/util/clock.h"
#include "common/util/text.h"

const char *object_name(const json_t *object)
{
    return text_or(tree_text(object, "metadata.name"), "");
}

const char *object_namespace(const json_t *object)
{
    return text_or(tree_text(object, "metadata.namespace"), NULL);
}

char *object_key_of(const char *namespace, const char *name)
{
    return xasprintf("%s%s%s", text_or(namespace, ""), namespace ? "/" : "", text_or(name, ""));
}

char *object_key(const json_t *object)
{
    return object_key_of(object_namespace(object), object_name(object));
}

const char *object_uid(const json_t *object)
{
    return text_or(tree_text(object, "metadata.uid"), "");
}

int64_t object_version(const json_t *object)
{
    return strtoll(text_or(tree_text(object, "metadata.resourceVersion"), "0"), NULL, 10);
}

int64_t object_created(const json_t *object)
{
    return clock_parse(tree_text(object, "metadata.creationTimestamp"));
}

const char *object_annotation(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(tree_get(object, "metadata.annotations"), key));
}

const char *object_flaw(const json_t *object)
{
    return tree_text(object, "metadata.flaw");
}

bool object_deleting(const json_t *object)
{
    return tree_get(object, "metadata.deletionTimestamp") != NULL;
}

bool object_paused(const json_t *object)
{
    return text_equal(object_annotation(object, ANNOTATION_PAUSED), "true");
}

bool object_has_finalizer(const json_t *object, const char *finalizer)
{
    return tree_find(tree_get(object, "metadata.finalizers"), "", finalizer) != NULL;
}

const char *object_controller(const json_t *object)
{
    json_t *owner;

    TREE_EACH(owner, tree_get(object, "metadata.ownerReferences"))
        if (tree_true(owner, "controller"))
            return tree_text(owner, "uid");
    return NULL;
}

json_t *object_condition(const json_t *object, const char *type)
{
    return tree_find(tree_get(object, "status.conditions"), "type", type);
}

bool object_filled(const json_t *object, const char *path)
{
    json_t *item;

    TREE_EACH(item, tree_get(object, "metadata.filled")) {
        size_t length = json_string_length(item);

        if (text_starts(path, json_string_value(item)) && (path[length] == '\0' || path[length] == '.'))
            return true;
    }
    return false;
}
