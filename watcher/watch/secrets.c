#include "watcher/watch/secrets.h"

#include "common/ipc/loop.h"
#include "common/schema/object.h"
#include "common/util/clock.h"
#include "watcher/client/feed.h"
#include "watcher/client/intake.h"
#include "watcher/client/path.h"
#include "watcher/client/strip_object.h"
#include "watcher/watch/bells.h"
#include "watcher/watch/outbox.h"
#include "watcher/watch/overlay.h"

#define RETRY (10 * SECOND)
enum { MOST_WATCHES = 256, MOST_READS = 8 };

struct secrets {
    struct api *api;
    struct outbox outbox;
    json_t *overlay;
    struct map watched;
    size_t watches;
    struct bells bells;
    struct map due, reading, failed; /* of those that have no watch */
    struct timer review, retry;
};

struct secret {
    struct secrets *secrets;
    char *key, *namespace, *name;
    struct feed *feed; /* its watch, or a read that is under way */
    bool has_watch;
    bool read;     /* that read has ended */
    bool listed;   /* the present snapshot holds it */
    bool answered; /* the planner has had a state or an error */
    long refusal;  /* the status of the error that it had last, if that still stands */
};

static char *key_of(const char *namespace, const char *name)
{
    return xasprintf("%s/%s", namespace, name);
}

static void send_state(struct secret *secret, json_t *object, const char *error)
{
    secret->answered = true;
    outbox_put(&secret->secrets->outbox, "Secret", secret->key, "secret",
               json_pack("{s:s, s:s, s:O*, s:s*}", "namespace", secret->namespace, "name", secret->name, "object",
                         object, "error", error));
}

static void send_object(struct secret *secret, json_t *object)
{
    send_state(secret, object_flaw(object) ? NULL : object, object_flaw(object));
}

static void end_read(struct secret *secret)
{
    secret->read = true;
    timer_ensure(&secret->secrets->review, 0);
}

static void on_begin(void *context)
{
    struct secret *secret = context;

    secret->listed = false;
    secret->refusal = 0;
}

static void on_end(void *context)
{
    struct secret *secret = context;

    if (!secret->listed)
        send_state(secret, NULL, NULL);
    end_read(secret);
}

static void on_object(void *context, json_t *object)
{
    struct secret *secret = context;

    secret->listed = true;
    strip_object(NULL, object);
    send_object(secret, object);
}

static void on_gone(void *context, UNUSED const char *name)
{
    send_state(context, NULL, NULL);
}

/* While the server is away, the planner does better with the last state than with an error. */
static void on_failed(void *context, long status, const char *message)
{
    struct secret *secret = context;

    if (secret->answered && (api_unavailable(status) || status == secret->refusal))
        return;
    AUTO_FREE char *error =
        xasprintf("%s%s", status == 403 ? "RBAC must let trimtab list and watch it: " : "", message);

    secret->refusal = status;
    send_state(secret, NULL, error);
}

static void postpone(struct secret *secret)
{
    map_put(&secret->secrets->failed, secret->key, secret);
    timer_ensure(&secret->secrets->retry, RETRY);
}

static void on_feed_failed(void *context, long status, const char *message)
{
    struct secret *secret = context;

    on_failed(secret, status, message);
    if (secret->has_watch)
        return;
    end_read(secret);
    postpone(secret);
}

static void follow(struct secret *secret)
{
    static const struct feed_handlers handlers = { on_begin, on_end, on_object, on_gone, on_feed_failed };
    AUTO_FREE char *path = path_build("", "v1", secret->namespace, "secrets", NULL);

    feed_free(secret->feed);
    secret->feed = feed_new(secret->secrets->api, path, secret->name, &handlers, secret);
    secret->read = false;
}

static void on_ring(void *context)
{
    struct secret *secret = context;

    map_put(&secret->secrets->due, secret->key, secret);
    timer_ensure(&secret->secrets->review, 0);
}

/* A read's feed is freed before it can go on to watch. */
static void on_review(void *context)
{
    struct secrets *secrets = context;
    struct secret *secret;

    MAP_EACH(secret, &secrets->reading) {
        if (!secret->read)
            continue;
        feed_free(TAKE(secret->feed));
        map_remove(&secrets->reading, secret->key);
    }
    while (map_size(&secrets->reading) < MOST_READS && (secret = map_shift(&secrets->due))) {
        map_put(&secrets->reading, secret->key, secret);
        follow(secret);
    }
}

static void listen_for(struct secret *secret)
{
    if (bells_join(&secret->secrets->bells, secret->namespace, secret->name, secret))
        return;
    AUTO_FREE char *error = xasprintf("the Secrets in use are at the limit of %d namespaces: share the objects out "
                                      "among several groups with --label-selector",
                                      MOST_BELLS);

    if (!secret->answered)
        send_state(secret, NULL, error);
    postpone(secret);
}

static void on_retry(void *context)
{
    struct secrets *secrets = context;
    struct map failed = secrets->failed;

    secrets->failed = (struct map){ 0 };
    for (struct secret *secret; (secret = map_shift(&failed));)
        listen_for(secret);
}

static void secret_free(void *value)
{
    struct secret *secret = value;

    if (!secret)
        return;
    struct secrets *secrets = secret->secrets;

    secrets->watches -= secret->has_watch;
    bells_leave(&secrets->bells, secret->namespace, secret->name);
    map_remove(&secrets->due, secret->key);
    map_remove(&secrets->failed, secret->key);
    if (map_remove(&secrets->reading, secret->key))
        timer_ensure(&secrets->review, 0);
    feed_free(secret->feed);
    free(secret->key);
    free(secret->namespace);
    free(secret->name);
    free(secret);
}

void secrets_forget(struct secrets *secrets, const char *namespace, const char *name)
{
    AUTO_FREE char *key = key_of(namespace, name);

    secret_free(map_remove(&secrets->watched, key));
}

void secrets_watch(struct secrets *secrets, const char *namespace, const char *name)
{
    AUTO_FREE char *key = key_of(namespace, name);
    struct secret *secret = xalloc(sizeof(*secret));

    *secret = (struct secret){ secrets, xstrdup(key), xstrdup(namespace), xstrdup(name) };
    secrets_forget(secrets, namespace, name);
    map_put(&secrets->watched, key, secret);
    if (overlay_find(secrets->overlay, "Secret", key)) {
        json_auto_t *object = intake_tree(overlay_find(secrets->overlay, "Secret", key));

        tree_put(object, "metadata.unapplied", json_true());
        send_object(secret, object);
    } else if (!path_is_name(namespace) || !path_is_name(name)) {
        send_state(secret, NULL, "its name or namespace is not one that Kubernetes allows");
    } else if (secrets->watches < MOST_WATCHES) {
        secrets->watches++;
        secret->has_watch = true;
        follow(secret);
    } else {
        listen_for(secret);
    }
}

void secrets_wake(struct secrets *secrets)
{
    struct secret *secret;

    if (!secrets)
        return;
    MAP_EACH(secret, &secrets->watched)
        feed_wake(secret->feed);
    bells_wake(&secrets->bells);
    timer_ensure(&secrets->retry, 0);
}

void secrets_flush(struct secrets *secrets)
{
    if (secrets)
        outbox_flush(&secrets->outbox);
}

struct secrets *secrets_new(struct api *api, struct peer *planner, json_t *overlay)
{
    struct secrets *secrets = xalloc(sizeof(*secrets));

    *secrets = (struct secrets){ .api = api,
                                 .outbox.peer = planner,
                                 .overlay = overlay,
                                 .bells = { api, on_ring, on_failed },
                                 .review = { on_review, secrets },
                                 .retry = { on_retry, secrets } };
    return secrets;
}

void secrets_free(struct secrets *secrets)
{
    if (!secrets)
        return;
    map_clear(&secrets->watched, secret_free);
    timer_stop(&secrets->review);
    timer_stop(&secrets->retry);
    outbox_clear(&secrets->outbox);
    free(secrets);
}
