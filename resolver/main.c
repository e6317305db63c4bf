/* trimtab-resolver: stands between the watcher and the planner, and adds to each object what its references mean. */
#include "common/ipc/object_messages.h"
#include "common/ipc/stage.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/file.h"
#include "common/util/label_selector.h"
#include "resolver/feed.h"

struct resolver {
    struct graph graph;
    struct feed feed;
    struct link *upstream, *downstream;
    struct peer *watcher;
    json_t *active; /* the last "kinds.active" */
};

static void on_touched(void *context, const char *key)
{
    struct resolver *r = context;

    feed_object(&r->feed, key);
}

static void on_needed(void *context, const char *kind)
{
    struct resolver *r = context;

    if (!registry_manages(kind))
        link_send(r->watcher, "kind.want", json_pack("{s:s}", "kind", kind));
}

static void on_begin(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;

    graph_begin(&r->graph, tree_text(body, "kind"));
}

static void on_object(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;

    graph_put(&r->graph, tree_text(body, "kind"), tree_get(body, "object"));
}

static void on_gone(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;

    graph_remove(&r->graph, tree_text(body, "kind"), tree_text(body, "name"));
}

static void on_end(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;
    struct graph_kind *kind = graph_kind(&r->graph, tree_text(body, "kind"));
    bool planner_has_it = kind->whole && !kind->failure;

    graph_end(&r->graph, kind->id);
    if (!planner_has_it)
        feed_kind(&r->feed, kind);
}

static void on_failed(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;

    graph_fail(&r->graph, tree_text(body, "kind"), tree_text(body, "message"), tree_int(body, "status"));
    feed_kind(&r->feed, graph_kind(&r->graph, tree_text(body, "kind")));
}

static void on_active(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;
    struct map managed = { 0 };
    struct graph_kind *kind;

    MAP_EACH(kind, &r->graph.kinds)
        if (registry_manages(kind->id))
            map_put(&managed, kind->id, kind);
    registry_set_active(tree_get(body, "kinds"));
    json_decref(r->active);
    r->active = json_incref(body);
    link_send(r->feed.planner, "kinds.active", json_incref(body));
    MAP_EACH(kind, &r->graph.kinds) {
        if (map_get(&managed, kind->id))
            on_needed(r, kind->id);
        else
            feed_kind(&r->feed, kind);
    }
    map_clear(&managed, NULL);
}

static const struct msg_route watcher_routes[] = {
    { "kinds.active", "watcher", object_active_message, on_active },
    { "kind.begin", "watcher", object_kind_message, on_begin },
    { "object", "watcher", object_state_message, on_object },
    { "object.gone", "watcher", object_gone_message, on_gone },
    { "kind.end", "watcher", object_kind_message, on_end },
    { "kind.failed", "watcher", object_failure_message, on_failed },
    { 0 },
};

/* In a plan, dependants go by the status that an object would come to have. */
static void on_assume(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct resolver *r = context;
    AUTO_FREE char *key = xasprintf("%s/%s", tree_text(body, "kind"), tree_text(body, "name"));
    const struct node *node = map_get(&r->graph.nodes, key);
    json_auto_t *object = node ? compressed_text_load(node->text) : NULL;

    if (!object)
        return;
    json_object_set(object, "status", tree_get(body, "status"));
    graph_put(&r->graph, tree_text(body, "kind"), object);
}

static void on_sync(void *context, UNUSED struct peer *peer, UNUSED json_t *body)
{
    struct resolver *r = context;

    feed_sync(&r->feed);
}

static const struct msg_field assume_fields[] = {
    { "kind", JSON_STRING, MSG_REQUIRED },
    { "name", JSON_STRING, MSG_REQUIRED },
    { "status", JSON_OBJECT, MSG_REQUIRED },
    { 0 },
};

static const struct msg_route planner_routes[] = {
    { "assume", "planner", assume_fields, on_assume },
    { "sync", "planner", object_empty_message, on_sync },
    { 0 },
};

static void on_watcher_up(void *context, struct peer *peer)
{
    struct resolver *r = context;
    const struct graph_kind *kind;

    r->watcher = peer;
    MAP_EACH(kind, &r->graph.kinds)
        on_needed(r, kind->id);
}

static void on_watcher_down(void *context, UNUSED struct peer *peer)
{
    struct resolver *r = context;

    r->watcher = NULL;
}

static void on_planner_up(void *context, struct peer *peer)
{
    struct resolver *r = context;

    if (!text_equal(peer_stage(peer), "planner"))
        return;
    if (r->active)
        link_send(peer, "kinds.active", json_incref(r->active));
    feed_attach(&r->feed, peer);
}

static void on_planner_down(void *context, struct peer *peer)
{
    struct resolver *r = context;

    if (r->feed.planner == peer)
        feed_attach(&r->feed, NULL);
}

static void on_planner_writable(void *context, UNUSED struct peer *peer)
{
    struct resolver *r = context;

    feed_resume(&r->feed);
}

static void stop(void *state)
{
    struct resolver *r = state;

    feed_attach(&r->feed, NULL);
    link_close(r->upstream);
    link_close(r->downstream);
    graph_free(&r->graph);
    json_decref(r->graph.selector);
    json_decref(r->active);
    json_decref(r->feed.focus);
    free(r);
}

static void *start(const struct options *options, struct error *err)
{
    struct resolver *r = xalloc(sizeof(*r));
    struct link_config upstream = { "resolver", watcher_routes, on_watcher_up, on_watcher_down, .context = r };
    struct link_config downstream = {
        "resolver", planner_routes, on_planner_up, on_planner_down, on_planner_writable, r
    };

    if (options->beside)
        registry_stand_beside();
    r->graph = (struct graph){ .touched = on_touched, .needed = on_needed, .context = r };
    r->graph.selector = selector_parse(options->label_selector, err);
    feed_init(&r->feed, &r->graph);
    json_auto_t *order = options->preview ? file_read_object(options->preview, err) : json_object();

    r->feed.focus = json_incref(tree_get(order, "focus"));
    r->downstream = order ? link_serve(options->socket_dir, &downstream, err) : NULL;
    r->upstream = r->downstream ? link_connect(options->socket_dir, "watcher", &upstream, err) : NULL;
    if (r->upstream)
        return r;
    stop(r);
    return NULL;
}

int main(int argc, char **argv)
{
    static const struct stage stage = {
        .name = "resolver",
        .command = "trimtab-resolver",
        .program = PROGRAM_RESOLVER,
        .select = registry_select,
        .start = start,
        .stop = stop,
        .summary = "Indexes the objects, fills in their references and wakes their dependants.",
    };

    return stage_main(&stage, argc, argv);
}
