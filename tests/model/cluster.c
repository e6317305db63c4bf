/* The API server, for one object. */
#include "tests/model/world.h"

void cluster_store(struct world *w, json_t *object)
{
    json_auto_t *next = object;
    bool edited = !json_equal(tree_get(next, "spec"), tree_get(w->object, "spec"));

    tree_put(next, "metadata.resourceVersion", tree_sprintf("%lld", (long long)object_version(w->object) + 1));
    tree_put(next, "metadata.generation", json_integer(tree_int(w->object, "metadata.generation") + edited));
    hold(&w->object, next);
    if (object_deleting(next) && !tree_count(tree_get(next, "metadata.finalizers"))) {
        trace(w, "the object is gone");
        w->last = TAKE(w->object);
    }
}

/* A copy that shares all but the top level and the metadata. */
static json_t *next_version(const struct world *w)
{
    json_t *next = json_copy(w->object);

    tree_put(next, "metadata", json_copy(tree_get(next, "metadata")));
    return next;
}

bool cluster_patch(struct world *w, const json_t *base, const json_t *after)
{
    static const char *const parts[] = { "metadata.annotations", "metadata.finalizers", "spec", "status" };

    if (!w->object || object_version(base) != object_version(w->object))
        return false;
    json_auto_t *next = next_version(w);

    for (size_t i = 0; i < ARRAY_LEN(parts); i++)
        if (tree_get(after, parts[i]))
            tree_put(next, parts[i], json_deep_copy(tree_get(after, parts[i])));
    hold(&w->checked, w->object);
    if (!json_equal(next, w->object))
        cluster_store(w, TAKE(next));
    return true;
}

void cluster_annotate(struct world *w, const char *key, const char *value)
{
    json_t *next = next_version(w), *annotations = json_copy(tree_get(next, "metadata.annotations"));

    trace(w, "USER annotates %s: %s", key, text_or(value, "(removed)"));
    if (value)
        json_object_set_new(annotations, key, json_string(value));
    else
        json_object_del(annotations, key);
    tree_put(next, "metadata.annotations", annotations);
    cluster_store(w, next);
}

void cluster_edit(struct world *w, const char *field, const char *value)
{
    json_t *next = json_deep_copy(w->object);

    trace(w, "USER sets %s: %s", field, text_or(value, "(removed)"));
    tree_put_text(next, field, value);
    cluster_store(w, next);
}

const char *cluster_wanted(const json_t *object, const struct trait *trait)
{
    return tree_text(tree_get(object, "spec.forProvider"), trait->field);
}
