#include "resolver/feed.h"

#include "common/schema/registry.h"
#include "resolver/cycles.h"
#include "resolver/resolve.h"

/* A queued key is an object's, or one of these marks and a kind's id. */
enum { MARK_BEGIN = '<', MARK_END = '>', MARK_FAILED = '!' };
#define SYNC "="
/* Objects come in bursts, and one search for cycles serves a whole burst. */
#define REVIEW_AFTER INT64_C(500)
/* In the graph's units. After this much, messages and heartbeats have their turn. */
enum { WORK_A_ROUND = 1000 };

static void send_mark(struct feed *f, const char *key)
{
    const struct graph_kind *kind = graph_kind(f->graph, key + 1);

    if (*key != MARK_FAILED)
        link_send(f->planner, *key == MARK_BEGIN ? "kind.begin" : "kind.end", json_pack("{s:s}", "kind", kind->id));
    else if (kind->failure)
        link_send(f->planner, "kind.failed",
                  json_pack("{s:s, s:s, s:I}", "kind", kind->id, "message", kind->failure, "status",
                            (json_int_t)kind->status));
}

/* The focus spreads to what an object in it refers to. Those targets have their keys for topics. */
static bool is_in_focus(struct feed *f, const struct node *node)
{
    const char *topic;
    json_t *value;

    if (!f->focus || !node->kind->referable)
        return true;
    if (!json_object_get(f->focus, node->key))
        return false;
    json_auto_t *topics = tree_load(node->topics);

    json_object_foreach(topics, topic, value) {
        if (strchr(topic, ' ') || json_object_get(f->focus, topic))
            continue;
        json_object_set_new(f->focus, topic, json_true());
        feed_object(f, topic);
    }
    return true;
}

static void send_object(struct feed *f, const char *key)
{
    struct node *node = map_get(&f->graph->nodes, key);
    size_t length = strcspn(key, "/");

    if (!node) {
        link_send(f->planner, "object.gone", json_pack("{s:s%, s:s}", "kind", key, length, "name", key + length + 1));
        return;
    }
    json_auto_t *object = graph_object(f->graph, node);
    json_auto_t *links = resolve_links(f->graph, node, object);

    if (!is_in_focus(f, node))
        tree_put(links, "ignored", json_true());
    struct digest digest = tree_digest(links);

    if (text_equal(node->sent, digest.text))
        return;
    free(node->sent);
    node->sent = xstrdup(digest.text);
    link_send(f->planner, "object",
              json_pack("{s:s, s:O, s:O}", "kind", node->kind->id, "object", object, "links", links));
}

static void send_synced(struct feed *f)
{
    size_t queued = map_size(&f->queue);

    cycles_review(f->graph);
    if (map_size(&f->queue) > queued)
        feed_sync(f);
    else
        link_send(f->planner, "synced", json_object());
}

static void pump(void *context)
{
    struct feed *f = context;
    size_t start = f->graph->work;

    while (link_writable(f->planner) && map_size(&f->queue) && f->graph->work - start < WORK_A_ROUND) {
        struct map_cursor first = map_start(&f->queue);

        map_next(&f->queue, &first);
        AUTO_FREE char *key = xstrdup(first.key);

        map_shift(&f->queue);
        if (text_equal(key, SYNC))
            send_synced(f);
        else if (*key == MARK_BEGIN || *key == MARK_END || *key == MARK_FAILED)
            send_mark(f, key);
        else
            send_object(f, key);
    }
    if (f->graph->waits_changed)
        timer_ensure(&f->review, REVIEW_AFTER);
    if (link_writable(f->planner) && map_size(&f->queue))
        feed_resume(f);
}

static void on_review(void *context)
{
    const struct feed *f = context;

    cycles_review(f->graph);
}

void feed_init(struct feed *f, struct graph *graph)
{
    *f = (struct feed){ .graph = graph, .pump = { .fire = pump, .context = f }, .review = { on_review, f } };
}

void feed_resume(struct feed *f)
{
    timer_ensure(&f->pump, 0);
}

void feed_object(struct feed *f, const char *key)
{
    AUTO_FREE char *kind = xstrndup(key, strcspn(key, "/"));

    if (!f->planner || !registry_manages(kind) || !graph_kind(f->graph, kind)->whole)
        return;
    map_put(&f->queue, key, f);
    feed_resume(f);
}

static void queue_last(struct feed *f, const char *key)
{
    map_remove(&f->queue, key);
    map_put(&f->queue, key, f);
}

void feed_sync(struct feed *f)
{
    queue_last(f, SYNC);
    feed_resume(f);
}

static void queue_mark(struct feed *f, char mark, const struct graph_kind *kind)
{
    AUTO_FREE char *key = xasprintf("%c%s", mark, kind->id);

    queue_last(f, key);
}

void feed_kind(struct feed *f, struct graph_kind *kind)
{
    struct node *node;

    if (!f->planner || !registry_manages(kind->id))
        return;
    feed_resume(f);
    if (kind->failure)
        queue_mark(f, MARK_FAILED, kind);
    if (kind->failure || !kind->whole)
        return;
    queue_mark(f, MARK_BEGIN, kind);
    MAP_EACH(node, &kind->nodes) {
        free(TAKE(node->sent));
        queue_last(f, node->key);
    }
    queue_mark(f, MARK_END, kind);
}

void feed_attach(struct feed *f, struct peer *planner)
{
    struct graph_kind *kind;

    timer_stop(&f->pump);
    timer_stop(&f->review);
    map_clear(&f->queue, NULL);
    f->planner = planner;
    MAP_EACH(kind, &f->graph->kinds)
        feed_kind(f, kind);
}
