#include "watcher/feed.h"

#include "common/clock.h"
#include "common/loop.h"
#include "common/object.h"
#include "common/text.h"
#include "common/tree.h"

#include <inttypes.h>
#define FIRST_BACKOFF (SECOND / 5)
#define LONGEST_BACKOFF (10 * SECOND)
#define PARKED (10 * MINUTE)
#define LIST_TIMEOUT MINUTE
#define WATCH_LIFE (10 * MINUTE)
#define WATCH_IDLE (90 * SECOND)
/* The server need send no bookmarks. So it is asked to end a watch on a shared connection well before that would count
 * as silent, since silence there condemns the connection for all. */
#define SHARED_LIFE (70 * SECOND)
enum { PAGE_SIZE = 100, BUSY_AFTER = 10, EVENT_LIMIT = 32 * 1024 * 1024, STATUS_EXPIRED = 410 };

struct feed {
    struct api *api;
    const struct feed_handlers *handlers;
    void *context;
    char *query;   /* the path, ready for another parameter */
    char *page;    /* the next page's token, while a list is under way */
    char *version; /* where to watch from; NULL until a list is whole */
    struct api_call *call;
    struct timer next;
    int64_t failures, not_before, watched_since;
    /* Objects since the last watch began. A connection costs some 60 KiB, but on a shared one each message costs time
     * for every feed that is there, so only busy feeds have their own. */
    int64_t seen;
    bool paused, parked, sharing;
    bool broken; /* the watch has lost its place */
    struct buffer line;
};

static void retry(struct feed *feed, const struct api_reply *reply)
{
    feed->not_before = clock_steady() + reply->retry_after;
    timer_start(&feed->next,
                max64(reply->retry_after,
                      jitter(feed->parked ? PARKED : backoff(FIRST_BACKOFF, LONGEST_BACKOFF, feed->failures++))));
    feed->parked = false;
}

static void on_page(void *context, const struct api_reply *reply)
{
    struct feed *feed = context;
    const char *version = tree_text(reply->body, "metadata.resourceVersion");
    AUTO_FREE char *page = TAKE(feed->page);
    json_t *item;

    feed->call = NULL;
    if (reply->message || text_empty(version)) {
        if (reply->status != STATUS_EXPIRED || !page)
            feed->handlers->failed(feed->context, reply->status, text_or(reply->message, "the reply is not a list"));
        retry(feed, reply);
        return;
    }
    feed->seen += (int64_t)tree_count(tree_get(reply->body, "items"));
    if (!page)
        feed->handlers->begin(feed->context);
    TREE_EACH(item, tree_get(reply->body, "items"))
        if (tree_text(item, "metadata.name"))
            feed->handlers->object(feed->context, item);
    feed->page = xstrdup(text_or(tree_text(reply->body, "metadata.continue"), NULL));
    if (!feed->page) {
        feed->version = xstrdup(version);
        feed->handlers->end(feed->context);
    }
    timer_start(&feed->next, 0);
}

static void list(struct feed *feed)
{
    AUTO_FREE char *token = text_url_encode(text_or(feed->page, ""), NULL);
    AUTO_FREE char *path = xasprintf("%slimit=%d%s%s", feed->query, PAGE_SIZE, *token ? "&continue=" : "", token);

    feed->call = api_start(feed->api, &(struct api_request){ .path = path,
                                                             .timeout = LIST_TIMEOUT,
                                                             .before_watch = true,
                                                             .quiet = feed->seen < BUSY_AFTER,
                                                             .done = on_page,
                                                             .context = feed });
}

/* An ERROR event, of which 410 is the usual one, has no resourceVersion to go on from. */
static bool take_event(struct feed *feed)
{
    json_auto_t *event = tree_load(feed->line.data);
    json_t *object = tree_get(event, "object");
    const char *type = tree_text(event, "type"), *name = tree_text(object, "metadata.name");
    const char *version = tree_text(object, "metadata.resourceVersion");

    buffer_free(&feed->line);
    if (text_empty(version) || !text_among(type, "ADDED MODIFIED DELETED BOOKMARK"))
        return false;
    free(feed->version);
    feed->version = xstrdup(version);
    AUTO_FREE char *key = object_key(object);

    if (name && ++feed->seen == BUSY_AFTER && feed->sharing)
        timer_start(&feed->next, 0);
    if (name && text_equal(type, "DELETED"))
        feed->handlers->gone(feed->context, key);
    else if (name && !text_equal(type, "BOOKMARK"))
        feed->handlers->object(feed->context, object);
    return true;
}

static bool on_events(void *context, const char *bytes, size_t length)
{
    struct feed *feed = context;

    while (length && !feed->broken) {
        const char *newline = memchr(bytes, '\n', length);
        size_t taken = newline ? (size_t)(newline - bytes) + 1 : length;

        buffer_add(&feed->line, bytes, taken);
        feed->broken = feed->line.length > EVENT_LIMIT || (newline && !take_event(feed));
        bytes += taken;
        length -= taken;
    }
    return !feed->broken;
}

static void on_watch_end(void *context, const struct api_reply *reply)
{
    struct feed *feed = context;
    bool opened = reply->reached && reply->status < 300;

    feed->call = NULL;
    buffer_free(&feed->line);
    if (opened && clock_steady() - feed->watched_since > SECOND)
        feed->failures = 0;
    if (!opened || feed->broken)
        free(TAKE(feed->version));
    /* The list that follows reports any other failure, but it may succeed where the watch is forbidden. */
    if (reply->status == 403)
        feed->handlers->failed(feed->context, reply->status, reply->message);
    retry(feed, reply);
}

static void watch(struct feed *feed)
{
    bool sharing = feed->seen < BUSY_AFTER;
    int64_t life = sharing ? SHARED_LIFE + random_below(10 * SECOND) : jitter(WATCH_LIFE);
    AUTO_FREE char *version = text_url_encode(feed->version, NULL);
    AUTO_FREE char *path =
        xasprintf("%swatch=true&allowWatchBookmarks=true&timeoutSeconds=%" PRId64 "&resourceVersion=%s", feed->query,
                  life / SECOND, version);

    /* A watch that has become busy is still running, and moves. */
    api_cancel(feed->call);
    buffer_free(&feed->line);
    feed->sharing = sharing;
    feed->seen = 0;
    feed->broken = false;
    feed->watched_since = clock_steady();
    feed->call = api_start(feed->api, &(struct api_request){ .path = path,
                                                             .timeout = life + MINUTE,
                                                             .idle_timeout = WATCH_IDLE,
                                                             .quiet = feed->sharing,
                                                             .stream = on_events,
                                                             .done = on_watch_end,
                                                             .context = feed });
}

static void on_next(void *context)
{
    struct feed *feed = context;

    if (feed->version)
        watch(feed);
    else if (!feed->handlers->has_room || feed->handlers->has_room(feed->context))
        list(feed);
    else
        feed->paused = true;
}

void feed_resume(struct feed *feed)
{
    if (!feed || !feed->paused)
        return;
    feed->paused = false;
    timer_start(&feed->next, 0);
}

void feed_park(struct feed *feed)
{
    if (feed)
        feed->parked = true;
}

void feed_wake(struct feed *feed)
{
    if (!feed)
        return;
    feed->failures = 0;
    if (timer_running(&feed->next))
        timer_ensure(&feed->next, max64(feed->not_before - clock_steady(), 0));
}

/* In a field selector, a comma or an equals sign in the name would start another condition. */
static char *select_name(const char *path, const char *name)
{
    CLEANUP(buffer_free) struct buffer selector = { 0 };

    buffer_text(&selector, "metadata.name=");
    for (; *name; name++)
        buffer_printf(&selector, "%s%c", strchr("\\,=", *name) ? "\\" : "", *name);
    AUTO_FREE char *encoded = text_url_encode(selector.data, NULL);

    return xasprintf("%s?fieldSelector=%s&", path, encoded);
}

struct feed *feed_new(struct api *api, const char *path, const char *only, const struct feed_handlers *handlers,
                      void *context)
{
    struct feed *feed = xalloc(sizeof(*feed));

    *feed = (struct feed){ .api = api, .handlers = handlers, .context = context };
    feed->query = only ? select_name(path, only) : xasprintf("%s?", path);
    feed->next = (struct timer){ .fire = on_next, .context = feed };
    timer_start(&feed->next, 0);
    return feed;
}

void feed_free(struct feed *feed)
{
    if (!feed)
        return;
    api_cancel(feed->call);
    timer_stop(&feed->next);
    buffer_free(&feed->line);
    free(feed->query);
    free(feed->page);
    free(feed->version);
    free(feed);
}
