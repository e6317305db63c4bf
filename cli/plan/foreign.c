#include "cli/plan/foreign.h"

#include "cli/plan/validate.h"
#include "common/schema/registry.h"

#define COMPOSITION "Composition.apiextensions.crossplane.io"
#define DEFINITION "CompositeResourceDefinition.apiextensions.crossplane.io"
#define RENDER "plan the output of `crossplane render` instead"
/* One more would take gcp for aws. */
enum { MOST_SLIPS = 2 };

/* @text is a group or an apiVersion. */
static bool names_aws(const char *text)
{
    AUTO_FREE char *lower = text_lower(text_or(text, ""));
    json_auto_t *labels = tree_split(lower, "./");

    return tree_find(labels, "", "aws") || tree_find(labels, "", "amazonaws");
}

static bool is_garbled(const char *group, const char *right)
{
    json_auto_t *labels = tree_split(group, "."), *right_labels = tree_split(right, ".");
    json_t *label;

    TREE_EACH(label, labels)
        if (!tree_find(right_labels, "", json_string_value(label)))
            return validate_distance(group, right) <= MOST_SLIPS;
    return true;
}

/* The kind of ours that @manifest would be, if its group had no slip in it and no label missing. */
static const struct api_type *meant_type(const json_t *manifest, const char *group)
{
    const struct api_type *nearest = NULL;

    if (!tree_get(manifest, "spec.forProvider") && !tree_get(manifest, "spec.credentials"))
        return NULL;
    for (size_t i = 0; i < registry_count(); i++) {
        const struct api_type *type = registry_at(i);

        if (tree_is(manifest, "kind", type->name) && is_garbled(group, type->group) &&
            (!nearest || validate_distance(group, type->group) < validate_distance(group, nearest->group)))
            nearest = type;
    }
    return nearest;
}

static bool is_defined_among(const json_t *others, const char *name, const char *group)
{
    json_t *other;

    TREE_EACH(other, others) {
        const json_t *spec = tree_get(other, "manifest.spec");

        if (tree_is(other, "kind", DEFINITION) && tree_is(spec, "group", group) &&
            (tree_is(spec, "names.kind", name) || tree_is(spec, "claimNames.kind", name)))
            return true;
    }
    return false;
}

/* For a kind that nothing defines: Crossplane's own fields, or its custom of names such as XNetwork. */
static bool looks_composite(const json_t *manifest)
{
    static const char *const signs[] = {
        "crossplane",   "compositionRef", "compositionSelector",     "compositionRevisionRef",
        "resourceRefs", "claimRef",       "compositeDeletePolicy",   "compositionRevisionSelector",
        "parameters",   "resourceRef",    "compositionUpdatePolicy",
    };
    const char *name = tree_text(manifest, "kind");

    for (size_t i = 0; i < ARRAY_LEN(signs); i++)
        if (tree_get(tree_get(manifest, "spec"), signs[i]))
            return true;
    return (name[0] == 'X' && name[1] >= 'A' && name[1] <= 'Z') ||
           (tree_get(manifest, "spec.writeConnectionSecretToRef") && !tree_get(manifest, "spec.forProvider"));
}

/* As provider-kubernetes's Object does. A mere reference has no spec. */
static bool wraps_aws(json_t *value)
{
    const char *key;
    size_t index;
    json_t *child;

    if (names_aws(tree_text(value, "apiVersion")) && tree_get(value, "kind") && tree_get(value, "spec"))
        return true;
    json_object_foreach(value, key, child)
        if (wraps_aws(child))
            return true;
    json_array_foreach(value, index, child)
        if (wraps_aws(child))
            return true;
    return false;
}

char *foreign_concern(const json_t *other, const json_t *others, const json_t *served)
{
    json_t *manifest = tree_get(other, "manifest");
    const char *id = tree_text(other, "kind"), *name = tree_text(manifest, "kind"), *group = tree_text(other, "group");
    const json_t *categories = json_object_get(served, id);
    const struct api_type *meant = categories ? NULL : meant_type(manifest, group);

    if (tree_text(other, "slip"))
        return xstrdup(tree_text(other, "slip"));
    if (meant)
        return xasprintf("neither trimtab nor the cluster has this kind; did you mean the apiVersion %s/%s?",
                         meant->group, meant->version);
    if (text_equal(id, COMPOSITION))
        return xstrdup("a Composition may change what its composites make in AWS: " RENDER);
    if (tree_find(categories, "", "composite") || tree_find(categories, "", "claim") ||
        is_defined_among(others, name, group))
        return xstrdup("only Crossplane knows what a composite or a claim makes, and no manifest here is a resource of "
                       "this one: " RENDER);
    if (names_aws(tree_text(manifest, "apiVersion")) || tree_find(categories, "", "aws"))
        return xstrdup("trimtab does not serve this kind; `trimtab kinds` lists those that it does");
    if (!categories && strchr(group, '.') && !text_ends(group, "k8s.io") && looks_composite(manifest))
        return xstrdup("the cluster does not serve this kind, which looks like a composite or a claim: " RENDER);
    return wraps_aws(manifest) ? xstrdup("it holds a manifest for AWS: plan that by itself") : NULL;
}
