/* Each resource has ties to others. Those of the strongest sort that lead anywhere decide where it is, so a route is in
 * its table's VPC whatever its peering joins, and a rule in its group's whichever group it admits. */
#include "cli/import/vpc.h"

#include "cli/import/resource.h"
#include "cli/import/site.h"
#include "common/engine/identity.h"
#include "common/util/map.h"

#define VPC_KIND "VPC.ec2." IMPORT_FAMILY
#define SUBNET_KIND "Subnet.ec2." IMPORT_FAMILY
#define GROUP_KIND "SecurityGroup.ec2." IMPORT_FAMILY

/* The strongest first. */
enum sort { TIE_VPC, TIE_SUBNET, TIE_PARENT, TIE_GROUP, TIE_OTHER, TIE_NONE };
enum place { HERE = 1 << 0, ELSEWHERE = 1 << 1 };

struct tie {
    enum sort sort;
    const char *kind; /* the id of the kind that it leads to */
};

/* ---- Kinds ---- */

static bool same_service(const struct kind *a, const struct kind *b)
{
    return text_equal(a->group, b->group);
}

/* Upstream gives many such fields no reference, and a status field never has one. */
static bool is_called(const struct field *field, const char *endings)
{
    if (field->ref)
        return false;
    AUTO_FREE char *name = text_lower(field->name);
    json_auto_t *words = tree_split(endings, " ");
    json_t *word;

    TREE_EACH(word, words)
        if (text_ends(name, json_string_value(word)))
            return true;
    return false;
}

/* A reference leads into another service only to a load balancer or a target group. What merely calls a function, or
 * has a role or a key, is not where that is. */
static struct tie tie_of(const struct kind *kind, const struct field *field)
{
    const struct kind *target = kind_find(field->ref);
    bool related = target && (same_service(kind, target) || text_equal(target->service->name, "elbv2"));

    if (field->type != FIELD_STRING)
        return (struct tie){ TIE_NONE };
    if (text_equal(field->ref, VPC_KIND) || is_called(field, "vpcid"))
        return (struct tie){ TIE_VPC, VPC_KIND };
    if (text_equal(field->ref, SUBNET_KIND) || is_called(field, "subnets subnetid subnetids"))
        return (struct tie){ TIE_SUBNET, SUBNET_KIND };
    if (related && text_equal(target->name, "SubnetGroup"))
        return (struct tie){ TIE_SUBNET, field->ref };
    if (related && field == identity_parent(kind))
        return (struct tie){ TIE_PARENT, field->ref };
    if (text_equal(field->ref, GROUP_KIND) ||
        is_called(field, "securitygroups securitygroupids securitygroupmemberships"))
        return (struct tie){ TIE_GROUP, GROUP_KIND };
    return (struct tie){ related ? TIE_OTHER : TIE_NONE, field->ref };
}

/* The id of the kind that @kind is listed under, or NULL. */
static const char *listed_under(const struct kind *kind)
{
    const char *name = kind->listing.parent ? kind->listing.parent->name : NULL;
    AUTO_FREE char *id = name ? xasprintf("%s.%s", name, kind->group) : NULL;

    return id ? registry_find(id)->id : NULL;
}

static void add_field_ties(json_t *ties, const struct kind *kind, const struct field *fields, const char *prefix)
{
    FIELD_EACH(field, fields) {
        AUTO_FREE char *path = xasprintf("%s.%s", prefix, field->name);
        struct tie tie = tie_of(kind, field);

        if (tie.sort != TIE_NONE)
            json_array_append_new(ties, json_pack("{s:i, s:s, s:s}", "sort", tie.sort, "kind", tie.kind, "at", path));
        add_field_ties(ties, kind, field->fields, path);
    }
}

/* A new array of the kind's ties, as { sort, kind, at }. The last is a path in a resource. */
static json_t *ties_of(const struct kind *kind)
{
    const char *parent = listed_under(kind);
    json_t *ties = json_array();

    if (parent)
        json_array_append_new(ties, json_pack("{s:i, s:s, s:s}", "sort", TIE_PARENT, "kind", parent, "at", "parent"));
    add_field_ties(ties, kind, kind->fields, "observed");
    return ties;
}

static bool has_tie_above(const struct kind *kind, enum sort limit)
{
    json_auto_t *ties = ties_of(kind);
    json_t *tie;

    TREE_EACH(tie, ties)
        if (tree_int(tie, "sort") < limit)
            return true;
    return false;
}

bool vpc_follows_parent(const struct kind *kind)
{
    const struct kind *parent = kind_find(listed_under(kind));

    return parent && has_tie_above(parent, TIE_PARENT) && !has_tie_above(kind, TIE_PARENT);
}

/* Adds to @kinds those that have a tie to one of them, of the sort @only unless that is TIE_NONE. */
static void add_tied(json_t *kinds, json_t *all, enum sort only)
{
    json_t *ties, *tie;
    const char *id;

    for (size_t before = 0; before != json_object_size(kinds);) {
        before = json_object_size(kinds);
        json_object_foreach(all, id, ties)
            TREE_EACH(tie, ties)
                if ((only == TIE_NONE || tree_int(tie, "sort") == only) &&
                    json_object_get(kinds, tree_text(tie, "kind")))
                    json_object_set_new(kinds, id, json_true());
    }
}

json_t *vpc_kinds(void)
{
    json_auto_t *all = json_object(), *tied = json_pack("{s:b}", VPC_KIND, true);
    json_t *value, *tie;
    const char *id;

    for (size_t i = 0; i < registry_count(); i++)
        if (kind_of(registry_at(i)) && text_equal(registry_at(i)->config->group, IMPORT_FAMILY))
            json_object_set_new(all, registry_at(i)->id, ties_of(kind_of(registry_at(i))));
    add_tied(tied, all, TIE_NONE);
    json_t *kinds = json_copy(tied);

    json_object_foreach(tied, id, value)
        TREE_EACH(tie, json_object_get(all, id))
            if (same_service(kind_find(id), kind_find(tree_text(tie, "kind"))))
                json_object_set_new(kinds, tree_text(tie, "kind"), json_true());
    add_tied(kinds, all, TIE_PARENT);
    return kinds;
}

/* ---- Resources ---- */

struct node {
    json_t *resource;
    struct edge *edges;
    size_t edge_count;
    unsigned place;
    unsigned users; /* the places of the resources of its service that are tied to it */
    enum { UNSEEN, PLACED, GATHERED } stage;
};

struct edge {
    enum sort sort;
    struct node *to;
};

struct graph {
    const char *vpc;
    struct map index;            /* the nodes, by their kind and each of their spellings */
    struct node here, elsewhere; /* they stand for the VPC, and for any other even in another account */
};

static void enter(struct graph *g, struct node *node)
{
    static const char *const spellings[] = { "externalName", "observed.id", "observed.arn", "observed.identifier" };

    for (size_t i = 0; i < ARRAY_LEN(spellings); i++) {
        const char *text = tree_text(node->resource, spellings[i]);
        AUTO_FREE char *key = text_empty(text) ? NULL : xasprintf("%s %s", tree_text(node->resource, "kind"), text);

        if (key)
            map_put(&g->index, key, node);
    }
}

static struct node *find(struct graph *g, const char *kind, const char *text)
{
    if (text_equal(kind, VPC_KIND))
        return text_equal(text, g->vpc) ? &g->here : text_starts(text, "vpc-") ? &g->elsewhere : NULL;
    AUTO_FREE char *key = xasprintf("%s %s", kind, text_or(text, ""));

    return map_get(&g->index, key);
}

static void add_edge(struct node *node, enum sort sort, struct node *to)
{
    if (!to)
        return;
    node->edges = xrealloc(node->edges, node->edge_count + 1, sizeof(*node->edges));
    node->edges[node->edge_count++] = (struct edge){ sort, to };
}

static void tie_up(struct graph *g, struct node *node, json_t *ties)
{
    json_t *tie, *value;

    if (tree_is(node->resource, "kind", VPC_KIND))
        add_edge(node, TIE_VPC, find(g, VPC_KIND, tree_text(node->resource, "externalName")));
    TREE_EACH(tie, ties) {
        json_auto_t *values = tree_collect(node->resource, tree_text(tie, "at"));

        TREE_EACH(value, values)
            add_edge(node, (enum sort)tree_int(tie, "sort"), find(g, tree_text(tie, "kind"), json_string_value(value)));
    }
}

static unsigned place_of(struct node *node)
{
    if (node->stage != UNSEEN)
        return node->place;
    node->stage = PLACED;
    for (enum sort sort = 0; sort < TIE_NONE && !node->place; sort++)
        for (size_t i = 0; i < node->edge_count; i++)
            if (node->edges[i].sort == sort)
                node->place |= place_of(node->edges[i].to);
    return node->place;
}

static void note_uses(const struct node *node)
{
    for (size_t i = 0; i < node->edge_count; i++) {
        struct node *used = node->edges[i].to;

        if (used->resource && same_service(resource_kind(node->resource), resource_kind(used->resource)))
            used->users |= node->place;
    }
}

/* What is in no VPC comes along if it serves only this one, and so do its parts. */
static bool is_inside(struct node *node)
{
    if (node->place || node->stage == GATHERED)
        return node->place & HERE;
    node->stage = GATHERED;
    bool inside = node->users == HERE;

    for (size_t i = 0; i < node->edge_count && !node->users; i++)
        inside = inside || (node->edges[i].sort == TIE_PARENT && is_inside(node->edges[i].to));
    node->place = inside ? HERE : 0;
    return inside;
}

void vpc_mark(json_t *resources, const char *vpc)
{
    struct graph g = { vpc, .here = { .place = HERE, .stage = PLACED },
                       .elsewhere = { .place = ELSEWHERE, .stage = PLACED } };
    size_t count = json_array_size(resources);
    AUTO_FREE struct node *nodes = xalloc((count + 1) * sizeof(*nodes));
    json_auto_t *ties = json_object();

    for (size_t i = 0; i < count; i++) {
        nodes[i].resource = json_array_get(resources, i);
        enter(&g, &nodes[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const char *kind = tree_text(nodes[i].resource, "kind");

        if (!json_object_get(ties, kind))
            json_object_set_new(ties, kind, ties_of(kind_find(kind)));
        tie_up(&g, &nodes[i], json_object_get(ties, kind));
    }
    for (size_t i = 0; i < count; i++)
        if (place_of(&nodes[i]))
            note_uses(&nodes[i]);
    for (size_t i = 0; i < count; i++)
        tree_put(nodes[i].resource, "inside", json_boolean(is_inside(&nodes[i])));
    for (size_t i = 0; i < count; i++)
        free(nodes[i].edges);
    map_clear(&g.index, NULL);
}
