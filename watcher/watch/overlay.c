#include "watcher/watch/overlay.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/text.h"

json_t *overlay_find(const json_t *overlay, const char *kind, const char *key)
{
    return json_object_get(json_object_get(overlay, kind), key);
}

static void add_to_metadata(json_t *live, json_t *manifest, const char *path)
{
    json_t *added = tree_get(manifest, path);

    if (added && tree_get(live, path))
        json_object_update(tree_get(live, path), added);
    else if (added)
        tree_put(live, path, tree_copy(added));
}

/* The manifest stands for all that its author owns. What only a provider wrote stays, unless the manifest names it. */
static void apply_spec(json_t *live, json_t *manifest)
{
    json_t *before = tree_get(live, "spec"), *filled = json_array(), *path;
    json_t *spec = tree_get(manifest, "spec") ? tree_copy(tree_get(manifest, "spec")) : json_object();

    TREE_EACH(path, tree_get(live, "metadata.filled")) {
        const char *text = json_string_value(path);

        if (tree_get(spec, text))
            continue;
        tree_put(spec, text, json_incref(tree_get(before, text)));
        json_array_append(filled, path);
    }
    if (!tree_equal(spec, before))
        tree_put(live, "metadata.generation", json_integer(tree_int(live, "metadata.generation") + 1));
    if (!tree_equal(tree_get(spec, "endpoint"), tree_get(before, "endpoint")))
        tree_put(live, "metadata.unapplied", json_true());
    tree_put(live, "spec", spec);
    if (text_starts(object_flaw(live), "spec"))
        tree_put(live, "metadata.flaw", NULL);
    tree_put(live, "metadata.filled", filled);
}

void overlay_apply(json_t *live, json_t *manifest)
{
    if (object_deleting(manifest)) {
        json_object_update_missing(tree_get(live, "metadata"), tree_get(manifest, "metadata"));
        return;
    }
    apply_spec(live, manifest);
    add_to_metadata(live, manifest, "metadata.labels");
    add_to_metadata(live, manifest, "metadata.annotations");
    if (object_controller(manifest) && !object_controller(live))
        tree_put(live, "metadata.ownerReferences", tree_copy(tree_get(manifest, "metadata.ownerReferences")));
}

json_t *overlay_create(const char *kind, json_t *manifest)
{
    json_t *object = tree_copy(manifest);
    AUTO_FREE char *key = object_key(manifest);

    tree_put(object, "metadata.uid", tree_sprintf("planned %s/%s", kind, key));
    tree_put(object, "metadata.unapplied", json_true());
    tree_put_text(object, "metadata.resourceVersion", "1");
    tree_put(object, "metadata.generation", json_integer(1));
    tree_put_text(object, "metadata.creationTimestamp", clock_format(clock_wall(), 0).text);
    return object;
}
