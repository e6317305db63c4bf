#include "cli/plan/renders.h"

#include "common/schema/object.h"
#include "common/schema/registry.h"

enum { DEEPEST_NESTING = 16 };

struct sorting {
    struct renders *renders;
    const json_t *survey, *listed;
    const char *namespace;
    json_t *heads; /* by "kind/name": arrays of the entries of other kinds */
};

static json_t *index_heads(const json_t *others)
{
    json_t *heads = json_object(), *other;

    TREE_EACH(other, others) {
        AUTO_FREE char *key = xasprintf("%s/%s", tree_text(other, "kind"), object_name(tree_get(other, "manifest")));

        if (!json_object_get(heads, key))
            json_object_set_new(heads, key, json_array());
        json_array_append(json_object_get(heads, key), other);
    }
    return heads;
}

static const json_t *heads_of(const struct sorting *s, const struct composed *c)
{
    AUTO_FREE char *key = xasprintf("%s/%s", c->owner_kind, c->owner_name);

    return json_object_get(s->heads, key);
}

/* That of @c's composite, or NULL. An owner reference has none, and a manifest may leave it to kubectl. */
static const char *namespace_of(const struct sorting *s, const struct composed *c)
{
    const json_t *heads = heads_of(s, c), *scope = json_object_get(tree_get(s->survey, "namespaced"), c->owner_kind);
    const char *stated = object_namespace(tree_get(heads, "0.manifest"));

    if (scope ? json_is_false(scope) : heads ? !stated : !c->namespace)
        return NULL;
    return text_or(c->namespace, text_or(stated, s->namespace));
}

static struct render *render_for(const struct sorting *s, const struct composed *c)
{
    const char *namespace = namespace_of(s, c);
    AUTO_FREE char *key = object_key_of(namespace, c->owner_name), *name = xasprintf("%s/%s", c->owner_kind, key);
    struct render *render = map_get(&s->renders->all, name);
    json_t *head;

    if (render)
        return render;
    render = xalloc(sizeof(*render));
    *render = (struct render){ .name = TAKE(name),
                               .portrait = { c, namespace, text_or(c->claim_namespace, s->namespace) },
                               .heads = json_array(),
                               .unread = json_object() };
    TREE_EACH(head, heads_of(s, c))
        if (!namespace || text_equal(namespace, text_or(object_namespace(tree_get(head, "manifest")), s->namespace)))
            json_array_append(render->heads, head);
    map_put(&s->renders->all, render->name, render);
    return render;
}

/* Takes @text. The first doubt stands. */
static void raise_doubt(struct render *render, char *text)
{
    if (render->doubt)
        free(text);
    else
        render->doubt = text;
}

static void add_resource(const struct sorting *s, struct rendered *resource)
{
    const struct composed *c = &resource->own;
    struct render *render = resource->render = render_for(s, c);
    const struct rendered *earlier = map_get(&render->resources, c->resource);
    const struct api_type *type = registry_find(c->kind);

    if (tree_find(json_object_get(tree_get(s->survey, "categories"), c->owner_kind), "", "claim"))
        raise_doubt(render, xstrdup("this is a claim: render the composite that it makes"));
    if (type && !type->namespaced && render->portrait.namespace)
        raise_doubt(render, xasprintf("Crossplane does not let a namespaced composite compose \"%s\", since %s is "
                                      "cluster-scoped",
                                      c->resource, c->kind));
    if (earlier && !tree_equal(tree_get(earlier->own.source, "object"), tree_get(c->source, "object")))
        raise_doubt(render, xasprintf("\"%s\" is rendered twice, in different ways: give one render of each composite",
                                      c->resource));
    if (!earlier)
        map_put(&render->resources, c->resource, resource);
}

/* A resource that another render has as its composite. */
static void link_nested(const struct sorting *s, struct rendered *resource)
{
    const struct composed *c = &resource->own;
    AUTO_FREE char *wide = xasprintf("%s/%s", c->kind, text_or(c->name, ""));
    AUTO_FREE char *local = xasprintf("%s/%s/%s", c->kind, text_or(c->namespace, s->namespace), text_or(c->name, ""));
    struct render *nested = map_get(&s->renders->all, local);

    nested = nested ? nested : map_get(&s->renders->all, wide);
    if (nested && !nested->as_resource)
        nested->as_resource = resource;
}

/* Crossplane goes by the name in the Composition alone, and keeps the live object's own name whatever is rendered. */
static void pair(const struct lineage *lineage, struct rendered *resource)
{
    const struct composed *own = &resource->own, *member = resource->render->member, *rival = NULL, *c;

    MAP_EACH(c, lineage_slot(lineage, member ? member->owner_uid : "none", NULL, own->resource)) {
        if (!text_equal(c->kind, own->kind)) {
            resource->left = c;
        } else if (text_equal(c->name, own->name)) {
            resource->live = c;
            return;
        } else if (!resource->live || resource->live->deleting) {
            resource->live = c;
        } else if (!c->deleting) {
            rival = c;
        }
    }
    if (rival)
        resource->doubt = xasprintf("it could be %s or %s, which both have its name in the Composition: render with "
                                    "--observed-resources, and give the one that the composite refers to",
                                    TAKE(resource->live)->name, rival->name);
    if (resource->live || resource->doubt)
        return;
    MAP_EACH(c, lineage_slot(lineage, NULL, member ? member->root : own->root, own->resource)) {
        const char *namespace = resource->render->portrait.namespace;

        if (!text_equal(c->kind, own->kind) || (namespace && !text_equal(c->namespace, namespace)))
            continue;
        if (text_equal(c->name, own->name))
            resource->live = c;
        else
            rival = c;
    }
    if (rival && !resource->live)
        resource->doubt = xasprintf("%s has its marks and no controller, as after a restore, and Crossplane may take "
                                    "that back: if so, render with --observed-resources",
                                    rival->name);
}

static void settle(const struct sorting *s, struct render *render, int depth)
{
    const struct lineage *lineage = &s->renders->lineage;
    const struct rendered *place = render->as_resource;
    struct rendered *resource;
    json_t *kind;

    if (render->settled)
        return;
    render->settled = true;
    if (place && depth < DEEPEST_NESTING)
        settle(s, place->render, depth + 1);
    if (place && depth >= DEEPEST_NESTING)
        raise_doubt(render, xasprintf("it is nested deeper than the limit of %d composites", DEEPEST_NESTING));
    if (place && (place->render->doubt || place->doubt))
        raise_doubt(render, xasprintf("it is nested in %s, where it was not evaluated", place->render->name));
    if (render->doubt)
        return;
    render->portrait.is_placed = place != NULL;
    if (place && place->live) {
        struct map_cursor first = map_start(index_get(&lineage->by_owner, text_or(place->live->uid, "")));

        render->member = map_next(index_get(&lineage->by_owner, text_or(place->live->uid, "")), &first);
    } else {
        render->member = lineage_identify(lineage, &render->portrait, &render->doubt);
    }
    if (render->doubt)
        return;
    if (json_array_size(render->heads))
        lineage_nested_kinds(lineage, &render->portrait, render->member, render->unread);
    TREE_EACH(kind, s->listed)
        json_object_del(render->unread, json_string_value(kind));
    MAP_EACH(resource, &render->resources)
        pair(lineage, resource);
}

void renders_open(struct renders *r, const struct manifests *manifests, json_t *survey, const json_t *listed,
                  const char *namespace)
{
    json_auto_t *heads = index_heads(manifests->others);
    const struct sorting s = { r, survey, listed, namespace, heads };
    struct render *render;
    struct rendered *resource;

    *r = (struct renders){ .count = json_array_size(manifests->rendered) };
    r->resources = xalloc((r->count + 1) * sizeof(*r->resources));
    lineage_open(&r->lineage, tree_get(survey, "objects"));
    for (size_t i = 0; i < r->count; i++) {
        composed_read(&r->resources[i].own, json_array_get(manifests->rendered, i));
        add_resource(&s, &r->resources[i]);
    }
    MAP_EACH(render, &r->all)
        MAP_EACH(resource, &render->resources)
            link_nested(&s, resource);
    MAP_EACH(render, &r->all)
        settle(&s, render, 0);
}

void renders_close(struct renders *r)
{
    for (struct render *render; (render = map_shift(&r->all)); free(render)) {
        map_clear(&render->resources, NULL);
        json_decref(render->heads);
        json_decref(render->unread);
        free(render->doubt);
        free(render->name);
    }
    for (size_t i = 0; i < r->count; i++) {
        composed_clear(&r->resources[i].own);
        free(r->resources[i].doubt);
    }
    free(r->resources);
    lineage_close(&r->lineage);
}
