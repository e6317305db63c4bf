#include "resolver/graph.h"

#include "common/kinds/registry.h"
#include "common/object.h"
#include "common/text.h"

enum { MOST_PARSED = 64 };

json_t *graph_topics(const char *kind_id, const char *namespace, const char *controller, json_t *labels)
{
    AUTO_FREE char *kind = xasprintf("%s %s", kind_id, text_or(namespace, ""));
    json_t *topics = json_array(), *value;
    const char *key;

    if (controller)
        json_array_append_new(topics, tree_sprintf("%s owner %s", kind, controller));
    json_object_foreach(labels, key, value)
        json_array_append_new(topics, tree_sprintf("%s label %s=%s", kind, key, text_or(json_string_value(value), "")));
    json_array_append_new(topics, tree_sprintf("%s any", kind));
    return topics;
}

char *graph_listing_topic(const char *kind)
{
    return xasprintf("%s listing", kind);
}

char *graph_users_topic(const char *key)
{
    return xasprintf("%s users", key);
}

static void raise_topic(struct graph *g, const char *topic)
{
    const struct node *node;

    MAP_EACH(node, index_get(&g->subscribers, topic))
        g->touched(g->context, node->key);
}

/* Enters @node under the topics of @object, or takes it out, and tells their subscribers. */
static void place(struct graph *g, struct node *node, const json_t *object, bool enter)
{
    if (!node->kind->referable)
        return;
    json_auto_t *topics = graph_topics(node->kind->id, object_namespace(object), object_controller(object),
                                       tree_get(object, "metadata.labels"));
    json_t *topic;

    TREE_EACH(topic, topics) {
        if (enter)
            index_add(&g->members, json_string_value(topic), node->name, node);
        else
            index_remove(&g->members, json_string_value(topic), node->name);
        raise_topic(g, json_string_value(topic));
    }
    raise_topic(g, node->key);
}

/* Takes @tree. */
static void keep_tree(struct graph *g, struct node *node, json_t *tree)
{
    struct node *oldest = map_size(&g->parsed) >= MOST_PARSED ? map_shift(&g->parsed) : NULL;

    if (oldest)
        json_decref(TAKE(oldest->tree));
    node->tree = tree;
    map_put(&g->parsed, node->key, node);
}

json_t *graph_object(struct graph *g, const struct node *node)
{
    if (!node->tree)
        keep_tree(g, map_get(&g->nodes, node->key), packed_load(node->text));
    return json_incref(node->tree);
}

static void unplace(struct graph *g, struct node *node)
{
    json_auto_t *object = node->tree ? TAKE(node->tree) : packed_load(node->text);

    map_remove(&g->parsed, node->key);
    if (object)
        place(g, node, object, false);
    packed_free(TAKE(node->text));
    free(TAKE(node->sent));
}

/* An object that is being deleted lists its dependants, so it is touched when one comes, goes or changes. */
static void touch_target(struct graph *g, const char *topic)
{
    const struct node *target = map_get(&g->nodes, topic);
    AUTO_FREE char *users = graph_users_topic(topic);

    raise_topic(g, users);
    if (target && target->deleting)
        g->touched(g->context, target->key);
}

void graph_subscribe(struct graph *g, struct node *node, json_t *topics)
{
    json_auto_t *before = tree_load(node->topics);
    const char *topic;
    json_t *value;

    json_object_foreach(before, topic, value) {
        if (json_object_get(topics, topic))
            continue;
        index_remove(&g->subscribers, topic, node->key);
        touch_target(g, topic);
    }
    json_object_foreach(topics, topic, value) {
        if (json_object_get(before, topic))
            continue;
        index_add(&g->subscribers, topic, node->key, node);
        touch_target(g, topic);
    }
    free(node->topics);
    node->topics = json_object_size(topics) ? tree_dump(topics) : NULL;
}

struct graph_kind *graph_kind(struct graph *g, const char *id)
{
    struct graph_kind *kind = map_get(&g->kinds, id);

    if (!kind) {
        const struct api_type *type = registry_find(id);

        kind = xalloc(sizeof(*kind));
        kind->id = xstrdup(id);
        kind->referable = !type || type->kind;
        map_put(&g->kinds, id, kind);
        g->needed(g->context, id);
    }
    return kind;
}

static struct node *node_add(struct graph *g, struct graph_kind *kind, const char *name)
{
    struct node *node = xalloc(sizeof(*node));

    node->kind = kind;
    node->key = xasprintf("%s/%s", kind->id, name);
    node->name = node->key + strlen(kind->id) + 1;
    map_put(&kind->nodes, name, node);
    map_put(&g->nodes, node->key, node);
    return node;
}

void graph_put(struct graph *g, const char *kind_id, json_t *object)
{
    struct graph_kind *kind = graph_kind(g, kind_id);
    AUTO_FREE char *name = object_key(object);
    struct node *node = map_get(&kind->nodes, name);
    AUTO_FREE char *text = tree_dump(object), *before = node ? packed_text(node->text) : NULL;

    node = node ? node : node_add(g, kind, name);
    node->listing = kind->listing;
    if (text_equal(before, text))
        return;
    unplace(g, node);
    node->text = packed_new(&kind->packer, text);
    keep_tree(g, node, json_incref(object));
    place(g, node, object, true);
    if (node->deleting != object_deleting(object)) {
        json_auto_t *topics = tree_load(node->topics);
        const char *topic;
        json_t *value;

        json_object_foreach(topics, topic, value)
            touch_target(g, topic);
    }
    node->deleting = object_deleting(object);
    g->touched(g->context, node->key);
}

static void node_remove(struct graph *g, struct node *node)
{
    map_remove(&node->kind->nodes, node->name);
    map_remove(&g->nodes, node->key);
    graph_subscribe(g, node, NULL);
    unplace(g, node);
    g->touched(g->context, node->key);
    free(node->key);
    free(node);
}

void graph_remove(struct graph *g, const char *kind, const char *name)
{
    struct node *node = map_get(&graph_kind(g, kind)->nodes, name);

    if (node)
        node_remove(g, node);
}

void graph_begin(struct graph *g, const char *kind)
{
    graph_kind(g, kind)->listing++;
}

static void set_failure(struct graph *g, struct graph_kind *kind, const char *message)
{
    AUTO_FREE char *topic = graph_listing_topic(kind->id);

    free(kind->failure);
    kind->failure = xstrdup(message);
    raise_topic(g, topic);
}

void graph_end(struct graph *g, const char *kind_id)
{
    struct graph_kind *kind = graph_kind(g, kind_id);
    struct node *node;

    MAP_EACH(node, &kind->nodes)
        if (node->listing != kind->listing)
            node_remove(g, node);
    kind->whole = true;
    set_failure(g, kind, NULL);
}

void graph_fail(struct graph *g, const char *kind, const char *message, int64_t status)
{
    graph_kind(g, kind)->status = status;
    set_failure(g, graph_kind(g, kind), message);
}

void graph_free(struct graph *g)
{
    struct node *node;

    MAP_EACH(node, &g->nodes)
        node_remove(g, node);
    for (struct graph_kind *kind; (kind = map_shift(&g->kinds));) {
        packer_clear(&kind->packer);
        free(kind->id);
        free(kind->failure);
        free(kind);
    }
}
