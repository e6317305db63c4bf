#include "cli/plan/composed.h"

#include "common/schema/composition.h"
#include "common/schema/object.h"

/* Of the SHA-256 of the controller's UID and the resource's name, with which Crossplane 2 ends a name. */
enum { HASH_DIGITS = 12 };

static const char *label_of(const json_t *object, const char *key)
{
    return text_or(json_string_value(json_object_get(tree_get(object, "metadata.labels"), key)), NULL);
}

static json_t *controller_of(const json_t *object)
{
    json_t *owner;

    TREE_EACH(owner, tree_get(object, "metadata.ownerReferences"))
        if (tree_true(owner, "controller"))
            return owner;
    return NULL;
}

static char *kind_id_of(const json_t *owner)
{
    const char *api = text_or(tree_text(owner, "apiVersion"), ""), *slash = strchr(api, '/');

    return xasprintf("%s%s%.*s", text_or(tree_text(owner, "kind"), ""), slash ? "." : "",
                     slash ? (int)(slash - api) : 0, api);
}

void composed_read(struct composed *c, json_t *source)
{
    const json_t *owner = controller_of(source);
    AUTO_FREE char *key = object_key(source);

    *c = (struct composed){ .source = source,
                            .kind = tree_text(source, "kind"),
                            .key = xasprintf("%s/%s", tree_text(source, "kind"), key),
                            .name = text_or(object_name(source), NULL),
                            .namespace = object_namespace(source),
                            .uid = text_or(object_uid(source), NULL),
                            .resource = text_or(object_annotation(source, ANNOTATION_RESOURCE_NAME), NULL),
                            .root = label_of(source, LABEL_COMPOSITE),
                            .claim = label_of(source, "crossplane.io/claim-name"),
                            .claim_namespace = label_of(source, "crossplane.io/claim-namespace"),
                            .owner_kind = owner ? kind_id_of(owner) : NULL,
                            .owner_name = text_or(tree_text(owner, "name"), NULL),
                            .owner_uid = text_or(tree_text(owner, "uid"), NULL),
                            .deleting = object_deleting(source) };
}

void composed_clear(struct composed *c)
{
    free(c->key);
    free(c->owner_kind);
}

bool composed_is_outermost(const struct composed *c)
{
    return !c->root || text_equal(c->root, c->owner_name);
}

bool composed_has_generated_name(const struct composed *c)
{
    AUTO_FREE char *seed = xasprintf("%s%s", text_or(c->owner_uid, ""), text_or(c->resource, ""));
    AUTO_FREE char *hash = text_sha256(seed, strlen(seed));

    hash[HASH_DIGITS] = '\0';
    return !c->name || text_ends(c->name, hash);
}

bool composed_is_aside(const json_t *manifest)
{
    return text_starts(tree_text(manifest, "apiVersion"), "render.crossplane.io/");
}

/* One that was exported from a cluster has the same marks, and also those of the API server. */
json_t *composed_accept(json_t *manifest)
{
    json_t *owner = controller_of(manifest);

    if (text_empty(object_annotation(manifest, ANNOTATION_RESOURCE_NAME)) || text_empty(tree_text(owner, "name")) ||
        *object_uid(manifest) || tree_get(manifest, "metadata.resourceVersion"))
        return NULL;
    json_t *written = tree_copy(tree_get(manifest, "metadata"));

    if (text_empty(tree_text(owner, "uid")))
        tree_put_text(owner, "uid", "unknown");
    if (!*object_name(manifest))
        tree_put_text(manifest, "metadata.name", "generated");
    return written;
}
