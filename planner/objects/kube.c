#include "planner/objects/kube.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/text.h"

struct pending {
    kube_done *done;
    void *context;
};

struct secret {
    char *key;
    json_t *place, *state;
};

bool kube_usable(const struct kube *k)
{
    return k->watcher && k->lease_until > clock_wall();
}

bool kube_succeeded(const json_t *answer)
{
    return tree_int(answer, "status") / 100 == 2;
}

/* Takes @body, and keeps @done in @awaited until the reply with the same id. */
static bool send_numbered(struct kube *k, const char *type, json_t *body, struct map *awaited, kube_done *done,
                          void *context)
{
    AUTO_FREE char *id = xasprintf("%lld", (long long)++k->last_id);

    json_object_set_new(body, "id", json_integer(k->last_id));
    link_send(k->watcher, type, body);
    if (k->watcher && done) {
        struct pending *pending = xalloc(sizeof(*pending));

        *pending = (struct pending){ done, context };
        map_put(awaited, id, pending);
    }
    return k->watcher != NULL;
}

bool kube_write(struct kube *k, json_t *write, kube_done *done, void *context)
{
    return send_numbered(k, "write", write, &k->writes, done, context);
}

void kube_tell_kinds(struct kube *k, json_t *kinds)
{
    link_send(k->watcher, "kinds.managed", json_pack("{s:o}", "kinds", kinds));
}

static void ask(struct kube *k, const char *type, json_t *question, kube_done *done, void *context)
{
    if (send_numbered(k, type, question, &k->questions, done, context))
        return;
    json_auto_t *answer = json_pack("{s:s}", "error", "the watcher is away");

    done(context, answer);
}

void kube_ask_definition(struct kube *k, const char *kind, const json_t *object, int64_t age, kube_done *done,
                         void *context)
{
    ask(k, "ask.definition",
        json_pack("{s:s, s:s*, s:I}", "kind", kind, "deleted", tree_text(object, "metadata.deletionTimestamp"), "age",
                  (json_int_t)age),
        done, context);
}

void kube_ask_digest_key(struct kube *k, kube_done *done, void *context)
{
    ask(k, "ask.key", json_object(), done, context);
}

void kube_ask_census(struct kube *k, json_t *kinds, json_t *described, kube_done *done, void *context)
{
    ask(k, "ask.census", json_pack("{s:O*, s:O*}", "kinds", kinds, "described", described), done, context);
}

json_t *kube_patch(const char *kind, const json_t *object, const char *subresource, json_t *before, json_t *after)
{
    return json_pack("{s:s, s:s, s:s*, s:s, s:s, s:s*, s:O, s:O}", "verb", "patch", "kind", kind, "namespace",
                     object_namespace(object), "name", object_name(object), "resourceVersion",
                     text_or(tree_text(object, "metadata.resourceVersion"), ""), "subresource", subresource, "before",
                     before, "after", after);
}

void kube_event(struct kube *k, const char *kind, const json_t *object, const json_t *event)
{
    json_t *body = json_pack("{s:s, s:s*, s:s, s:s, s:s*}", "kind", kind, "namespace", object_namespace(object), "name",
                             object_name(object), "uid", object_uid(object), "externalName",
                             object_annotation(object, ANNOTATION_EXTERNAL_NAME));

    json_object_update(body, (json_t *)event);
    link_send(k->watcher, "event", body);
}

static void secret_free(void *value)
{
    struct secret *secret = value;

    free(secret->key);
    json_decref(secret->place);
    json_decref(secret->state);
    free(secret);
}

static char *secret_key(const json_t *place)
{
    return xasprintf("%s/%s", text_or(tree_text(place, "namespace"), ""), text_or(tree_text(place, "name"), ""));
}

/* A seat is a slot's number, a space and its user. */
static void leave_secret(struct kube *k, const char *seat)
{
    struct secret *secret = map_remove(&k->user_secrets, seat);

    if (!secret)
        return;
    index_remove(&k->secret_users, secret->key, seat);
    if (map_size(index_get(&k->secret_users, secret->key)))
        return;
    link_send(k->watcher, "secret.forget", json_incref(secret->place));
    secret_free(map_remove(&k->secrets, secret->key));
}

void kube_leave_secrets(struct kube *k, const char *user)
{
    for (int64_t slot = 0; slot <= k->last_slot; slot++)
        kube_secret(k, user, slot, NULL);
}

json_t *kube_secret(struct kube *k, const char *user, int64_t slot, const json_t *place)
{
    AUTO_FREE char *seat = xasprintf("%lld %s", (long long)slot, user);
    AUTO_FREE char *key = place ? secret_key(place) : NULL;
    struct secret *secret = map_get(&k->secrets, key);

    if (map_get(&k->user_secrets, seat) != secret)
        leave_secret(k, seat);
    if (!place)
        return NULL;
    if (!secret) {
        secret = xalloc(sizeof(*secret));
        secret->key = xstrdup(key);
        secret->place = json_pack("{s:s, s:s}", "namespace", text_or(tree_text(place, "namespace"), ""), "name",
                                  text_or(tree_text(place, "name"), ""));
        map_put(&k->secrets, key, secret);
        link_send(k->watcher, "secret.watch", json_incref(secret->place));
    }
    k->last_slot = max64(k->last_slot, slot);
    map_put(&k->user_secrets, seat, secret);
    index_add(&k->secret_users, key, seat, secret);
    return secret->state;
}

static void on_secret(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct kube *k = context;
    AUTO_FREE char *key = secret_key(body);
    struct secret *secret = map_get(&k->secrets, key);
    json_auto_t *users = json_array();
    json_t *user;

    if (!secret || tree_equal(secret->state, body))
        return;
    json_decref(secret->state);
    secret->state = json_incref(body);
    MAP_EACH(secret, index_get(&k->secret_users, key))
        json_array_append_new(users, json_string(strchr(secret_cursor.key, ' ') + 1));
    TREE_EACH(user, users)
        k->secret_changed(k->context, json_string_value(user));
}

static void on_lease(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct kube *k = context;

    k->lease_until = tree_int(body, "until");
    k->changed(k->context);
}

static void on_done(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct kube *k = context;
    AUTO_FREE char *id = tree_dump(tree_get(body, "id"));
    AUTO_FREE struct pending *pending = map_remove(&k->writes, id);

    if (pending)
        pending->done(pending->context, body);
}

static void on_answer(void *context, UNUSED struct peer *peer, json_t *body)
{
    struct kube *k = context;
    AUTO_FREE char *id = tree_dump(tree_get(body, "id"));
    AUTO_FREE struct pending *pending = map_remove(&k->questions, id);

    if (pending)
        pending->done(pending->context, tree_get(body, "answer"));
}

static void on_up(void *context, struct peer *peer)
{
    struct kube *k = context;
    const struct secret *secret;

    k->watcher = peer;
    MAP_EACH(secret, &k->secrets)
        link_send(peer, "secret.watch", json_incref(secret->place));
    k->changed(k->context);
}

static void on_down(void *context, UNUSED struct peer *peer)
{
    struct kube *k = context;
    json_auto_t *answer = json_pack("{s:i, s:s}", "status", 0, "message", "the watcher went away");
    json_auto_t *error = json_pack("{s:s}", "error", "the watcher went away");

    k->watcher = NULL;
    for (struct pending *pending; (pending = map_shift(&k->writes)); free(pending))
        pending->done(pending->context, answer);
    for (struct pending *pending; (pending = map_shift(&k->questions)); free(pending))
        pending->done(pending->context, error);
}

int kube_open(struct kube *k, const char *folder, struct error *err)
{
    static const struct msg_field lease[] = { { "until", JSON_INTEGER, MSG_REQUIRED }, { 0 } };
    static const struct msg_field done[] = { { "id", JSON_INTEGER, MSG_REQUIRED },
                                             { "status", JSON_INTEGER, MSG_REQUIRED },
                                             { 0 } };
    static const struct msg_field answer[] = { { "id", JSON_INTEGER, MSG_REQUIRED },
                                               { "answer", JSON_OBJECT, MSG_REQUIRED },
                                               { 0 } };
    static const struct msg_field secret[] = { { "namespace", JSON_STRING, MSG_REQUIRED },
                                               { "name", JSON_STRING, MSG_REQUIRED },
                                               { 0 } };
    static const struct msg_route routes[] = {
        { "lease", "watcher", lease, on_lease },
        { "write.done", "watcher", done, on_done },
        { "answer", "watcher", answer, on_answer },
        { "secret", "watcher", secret, on_secret },
        { 0 },
    };

    k->link =
        link_connect(folder, "watcher", &(struct link_config){ "planner", routes, on_up, on_down, .context = k }, err);
    return k->link ? 0 : -1;
}

void kube_close(struct kube *k)
{
    struct secret *secret;

    k->watcher = NULL;
    link_close(TAKE(k->link));
    map_clear(&k->writes, free);
    map_clear(&k->questions, free);
    MAP_EACH(secret, &k->user_secrets) {
        AUTO_FREE char *user = xstrdup(secret_cursor.key);

        leave_secret(k, user);
    }
}
