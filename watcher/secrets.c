#include "watcher/secrets.h"

#include "watcher/feed.h"
#include "watcher/outbox.h"
#include "watcher/overlay.h"
#include "watcher/path.h"
#include "watcher/slim.h"

struct secrets {
    struct api *api;
    struct outbox outbox;
    json_t *overlay;
    struct map watched;
};

struct secret {
    struct secrets *secrets;
    char *namespace, *name;
    struct feed *feed;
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
    AUTO_FREE char *key = key_of(secret->namespace, secret->name);

    secret->answered = true;
    outbox_put(&secret->secrets->outbox, "Secret", key, "secret",
               json_pack("{s:s, s:s, s:O*, s:s*}", "namespace", secret->namespace, "name", secret->name, "object",
                         object, "error", error));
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
}

static void on_object(void *context, json_t *object)
{
    struct secret *secret = context;

    secret->listed = true;
    slim_object(NULL, object);
    send_state(secret, object, NULL);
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

static void secret_free(void *value)
{
    struct secret *secret = value;

    if (!secret)
        return;
    feed_free(secret->feed);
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
    static const struct feed_handlers handlers = { on_begin, on_end, on_object, on_gone, on_failed, NULL };
    AUTO_FREE char *key = key_of(namespace, name);
    AUTO_FREE char *path = path_build("", "v1", namespace, "secrets", NULL);
    struct secret *secret = xalloc(sizeof(*secret));

    *secret = (struct secret){ .secrets = secrets, .namespace = xstrdup(namespace), .name = xstrdup(name) };
    secrets_forget(secrets, namespace, name);
    map_put(&secrets->watched, key, secret);
    if (overlay_find(secrets->overlay, "Secret", key))
        send_state(secret, overlay_find(secrets->overlay, "Secret", key), NULL);
    else if (path && path_is_name(name))
        secret->feed = feed_new(secrets->api, path, name, &handlers, secret);
    else
        send_state(secret, NULL, "its name or namespace is not one that Kubernetes allows");
}

void secrets_wake(struct secrets *secrets)
{
    struct secret *secret;

    if (!secrets)
        return;
    MAP_EACH(secret, &secrets->watched)
        feed_wake(secret->feed);
}

void secrets_flush(struct secrets *secrets)
{
    if (secrets)
        outbox_flush(&secrets->outbox);
}

struct secrets *secrets_new(struct api *api, struct peer *planner, json_t *overlay)
{
    struct secrets *secrets = xalloc(sizeof(*secrets));

    *secrets = (struct secrets){ .api = api, .outbox.peer = planner, .overlay = overlay };
    return secrets;
}

void secrets_free(struct secrets *secrets)
{
    if (!secrets)
        return;
    map_clear(&secrets->watched, secret_free);
    outbox_clear(&secrets->outbox);
    free(secrets);
}
