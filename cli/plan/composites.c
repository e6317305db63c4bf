#include "cli/plan/composites.h"

#include "cli/plan/renders.h"
#include "common/engine/kind.h"
#include "common/schema/composition.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"

#define STAGES_NOTE                                                                                                \
    "a function that renders in stages leaves resources out until it has observed others, and those then show as " \
    "no longer rendered: render with --observed-resources"

struct applying {
    struct manifests *manifests;
    const struct lineage *lineage;
    json_t *notes;
};

static json_t *find_manifest(const struct applying *a, const char *kind, const json_t *object)
{
    AUTO_FREE char *key = object_key(object);

    return json_object_get(json_object_get(a->manifests->objects, kind), key);
}

/* A new entry of manifests.h, at the place of the entry @at. */
static json_t *entry_at(const json_t *at, const char *kind, const char *name)
{
    return json_pack("{s:s, s:s, s:O, s:O}", "kind", kind, "name", name, "file", tree_get(at, "file"), "line",
                     tree_get(at, "line"));
}

static const json_t *place_of(const struct render *render)
{
    return json_array_size(render->heads) ? json_array_get(render->heads, 0) : render->portrait.sample->source;
}

static void refuse_render(const struct applying *a, const struct render *render, const char *problem)
{
    json_t *entry = entry_at(place_of(render), render->portrait.sample->owner_kind, strchr(render->name, '/') + 1);

    tree_put_text(entry, "problem", problem);
    json_array_append_new(a->manifests->unmatched, entry);
}

/* Stands for a name that Crossplane has yet to make up. No real name has a bracket. */
static char *stand_in(const struct rendered *resource, unsigned attempt)
{
    const struct composed *own = &resource->own, *member = resource->render->member;
    const char *root = text_or(member ? member->root : own->root, own->owner_name);
    AUTO_FREE char *stem = text_url_encode(root, NULL), *name = text_url_encode(own->resource, NULL);

    return attempt > 1 ? xasprintf("%s-" NEW_NAME_MARK "%s,%u)", stem, name, attempt)
                       : xasprintf("%s-" NEW_NAME_MARK "%s)", stem, name);
}

/* The name that a new object is known to get, or NULL. One that takes the place of another kind's inherits it. */
static const char *known_name(const struct rendered *resource)
{
    const struct composed *own = &resource->own, *member = resource->render->member;

    if (resource->left)
        return resource->left->name;
    return !composed_has_generated_name(own) || (member && text_equal(member->owner_uid, own->owner_uid)) ? own->name
                                                                                                          : NULL;
}

static void give_name(const struct applying *a, const struct rendered *resource, json_t *object)
{
    const struct api_type *type = registry_find(resource->own.kind);
    const char *name = resource->live ? resource->live->name : known_name(resource);
    const char *namespace = resource->live ? resource->live->namespace : resource->render->portrait.namespace;

    if (type->namespaced && namespace)
        tree_put_text(object, "metadata.namespace", namespace);
    tree_put_text(object, "metadata.name", name);
    for (unsigned attempt = 1; !name && (attempt == 1 || find_manifest(a, type->id, object)); attempt++) {
        AUTO_FREE char *made = stand_in(resource, attempt);

        tree_put_text(object, "metadata.name", made);
    }
    if (name || kind_of(type)->identity != ID_NAMED || !text_empty(object_annotation(object, ANNOTATION_EXTERNAL_NAME)))
        return;
    /* The resource is named after the object, so its name is not known either. */
    AUTO_FREE char *key = object_key(object);

    json_object_set_new(tree_get(object, "metadata.annotations"), ANNOTATION_EXTERNAL_NAME,
                        tree_sprintf(UNKNOWN_MARK "%s/%s is created)", type->name, key));
}

/* matchControllerRef compares UIDs, and a render has none or one of its own making. */
static void give_owner(const struct render *render, json_t *object)
{
    const struct composed *member = render->member;
    json_t *uid = member ? json_string(member->owner_uid) : tree_sprintf("planned %s", render->name);

    tree_put(object, "metadata.ownerReferences", json_pack("[{s:o, s:b}]", "uid", uid, "controller", true));
    if (member && member->root)
        json_object_set_new(tree_get(object, "metadata.labels"), LABEL_COMPOSITE, json_string(member->root));
}

/* Why @object cannot have the name that it was given, as new text, or NULL. */
static char *find_clash(const struct applying *a, const struct rendered *resource, const json_t *object)
{
    AUTO_FREE char *name = object_key(object), *key = xasprintf("%s/%s", resource->own.kind, name);
    const struct composed *holder = resource->live ? NULL : map_get(&a->lineage->by_key, key);
    const struct composed *member = resource->render->member;

    if (holder && member && holder->resource && text_equal(holder->owner_uid, member->owner_uid))
        return xasprintf("the composite has an object of this name as \"%s\". Crossplane deletes that if it is no "
                         "longer rendered, and only then makes this one: keep the old name in the Composition",
                         holder->resource);
    if (holder && holder->owner_uid && !(member && text_equal(holder->owner_uid, member->owner_uid)))
        return xasprintf("an object of this name is controlled by %s/%s, so Crossplane cannot apply this one",
                         holder->owner_kind, text_or(holder->owner_name, ""));
    return find_manifest(a, resource->own.kind, object) ? xstrdup("the manifests give this object twice") : NULL;
}

static void apply_resource(const struct applying *a, const struct rendered *resource)
{
    const struct composed *own = &resource->own;
    json_auto_t *object = tree_copy(tree_get(own->source, "object"));

    if (resource->left && !resource->live)
        json_array_append_new(a->notes, tree_sprintf("\"%s\" of %s changes its kind: Crossplane forgets %s, and does "
                                                     "not delete it",
                                                     own->resource, resource->render->name, resource->left->key));
    if (!object)
        return;
    give_name(a, resource, object);
    give_owner(resource->render, object);
    AUTO_FREE char *key = object_key(object);
    AUTO_FREE char *problem = resource->doubt ? xstrdup(resource->doubt) : find_clash(a, resource, object);
    json_auto_t *entry = entry_at(own->source, own->kind, key);

    tree_put(entry, "composed", json_pack("{s:s, s:s}", "composite", resource->render->name, "as", own->resource));
    tree_put_text(entry, "problem", problem);
    if (problem)
        json_array_append(a->manifests->unmatched, entry);
    else
        manifests_keep(a->manifests, entry, object);
}

static void drop(const struct applying *a, const struct render *render, const struct composed *live,
                 const char *resource)
{
    json_auto_t *object = json_pack("{s:{s:s, s:s*, s:s}}", "metadata", "name", live->name, "namespace",
                                    live->namespace, "deletionTimestamp", clock_format(clock_wall(), 0).text);
    AUTO_FREE char *key = object_key(object);
    json_auto_t *entry = entry_at(place_of(render), live->kind, key);

    tree_put(entry, "composed",
             json_pack("{s:s, s:s, s:b}", "composite", render->name, "as", resource, "dropped", true));
    tree_put(entry, "vanishes", json_boolean(!tree_count(tree_get(live->source, "metadata.finalizers"))));
    manifests_keep(a->manifests, entry, object);
    if (!tree_find(a->notes, "", STAGES_NOTE))
        json_array_append_new(a->notes, json_string(STAGES_NOTE));
}

/* A nested composite takes along all that it controls. */
static void drop_tree(const struct applying *a, const struct render *render, struct composed *top)
{
    struct map queue = { 0 }, seen = { 0 };
    struct composed *child;

    for (struct composed *live = top; live; live = map_shift(&queue)) {
        map_put(&seen, live->key, live);
        if (schema_of(registry_find(live->kind)))
            drop(a, render, live, top->resource);
        MAP_EACH(child, index_get(&a->lineage->by_owner, text_or(live->uid, "")))
            if (!map_get(&seen, child->key))
                map_put(&queue, child->key, child);
    }
    map_clear(&seen, NULL);
}

static void add_notes(const struct applying *a, const struct render *render)
{
    const struct composed *member = render->member;

    if (member && !text_equal(member->owner_name, render->portrait.sample->owner_name))
        json_array_append_new(a->notes, tree_sprintf("%s is named %s in the cluster, so values that are made from its "
                                                     "name show as changes: render it under that name",
                                                     render->name, member->owner_name));
    if (member && !json_array_size(render->heads))
        json_array_append_new(a->notes, tree_sprintf("%s itself is not among the manifests, so what it no longer "
                                                     "renders is not shown",
                                                     render->name));
}

/* @failure is why the last survey could not be made, or NULL. */
static void apply_render(const struct applying *a, const struct render *render, const char *failure)
{
    const struct rendered *resource;
    struct composed *live;
    json_t *head;

    TREE_EACH(head, render->heads)
        tree_put(head, "evaluated", json_true());
    if (render->doubt) {
        refuse_render(a, render, render->doubt);
        return;
    }
    if (json_object_size(render->unread)) {
        AUTO_FREE char *problem =
            xasprintf("it may have composites nested in it that it no longer renders: %s", failure);

        refuse_render(a, render, problem);
    }
    add_notes(a, render);
    MAP_EACH(resource, &render->resources)
        apply_resource(a, resource);
    if (!render->member || !json_array_size(render->heads))
        return;
    MAP_EACH(live, index_get(&a->lineage->by_owner, render->member->owner_uid))
        if (live->resource && !map_get(&render->resources, live->resource))
            drop_tree(a, render, live);
}

/* Discovery tells which of the composites' kinds are namespaced, and which are claims. */
static json_t *first_question(const struct manifests *manifests)
{
    json_auto_t *owners = json_object();
    json_t *question = json_pack("{s:b, s:[], s:[]}", "composed", true, "described", "kinds"), *entry;

    TREE_EACH(entry, manifests->rendered) {
        CLEANUP(composed_clear) struct composed c;

        composed_read(&c, entry);
        if (!json_object_get(owners, c.owner_kind))
            json_array_append_new(tree_get(question, "described"), json_string(c.owner_kind));
        json_object_set_new(owners, c.owner_kind, json_true());
    }
    return question;
}

/* Returns whether it added any. */
static bool add_unread(const struct renders *renders, json_t *kinds)
{
    size_t before = json_array_size(kinds);
    const struct render *render;
    const char *kind;
    json_t *value;

    MAP_EACH(render, &renders->all)
        json_object_foreach(render->unread, kind, value)
            if (!tree_find(kinds, "", kind))
                json_array_append_new(kinds, json_string(kind));
    return json_array_size(kinds) > before;
}

int composites_resolve(struct manifests *manifests, const char *namespace, surveyor *survey, const void *context,
                       json_t *notes, struct error *err)
{
    if (!json_array_size(manifests->rendered))
        return 0;
    json_auto_t *question = first_question(manifests), *found = survey(context, question, err);
    struct error failure = { 0 };
    struct renders renders;
    const struct render *render;

    if (!found)
        return -1;
    renders_open(&renders, manifests, found, NULL, namespace);
    /* Each survey may show another level of nesting. */
    while (add_unread(&renders, tree_get(question, "kinds"))) {
        json_t *more = survey(context, question, &failure);

        if (!more)
            break;
        renders_close(&renders);
        json_decref(found);
        found = more;
        renders_open(&renders, manifests, found, tree_get(question, "kinds"), namespace);
    }
    MAP_EACH(render, &renders.all)
        apply_render(&(struct applying){ manifests, &renders.lineage, notes }, render, failure.text);
    renders_close(&renders);
    return 0;
}
