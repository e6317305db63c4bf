#include "planner/objects/usage.h"

#include "common/schema/object.h"
#include "common/util/clock.h"
#include "common/util/log.h"
#include "planner/step/decision.h"

#include <ctype.h>

#define IN_USE "in-use.crossplane.io"
#define CONFIG_LABEL "crossplane.io/provider-config"
#define CONFIG_KIND_LABEL "crossplane.io/provider-config-kind"
#define GATHER INT64_C(200)
enum { MOST_WRITES = 64, LONGEST_LABEL = 63 };

/* One managed object and its usage. Either may be missing: the usage may be of another provider's object. */
struct record {
    const struct api_type *type; /* of the usage */
    char *key, *namespace;       /* of the usage */
    const char *uid;             /* of the object, and the name of the usage; within @key */
    const struct entry *user;    /* the object, once it has our finalizer */
    char *wanted, *stored;       /* the key of the ProviderConfig that the object names, and that the usage names */
    bool abandoned;              /* its object is known to be gone */
    bool collected;              /* the garbage collector deletes the usage, and holds the object until it is gone */
    bool written;                /* and the write has not come back through the watch */
};

static void record_free(void *value)
{
    struct record *record = value;

    free(record->key);
    free(record->namespace);
    free(record->wanted);
    free(record->stored);
    free(record);
}

static void count_user(struct usage *u, struct record *record, bool present)
{
    const char *key = text_or(record->wanted, record->stored);

    if (key && present)
        index_add(&u->users, key, record->key, record);
    else if (key)
        index_remove(&u->users, key, record->key);
}

void usage_resume(struct usage *u)
{
    if (u->kube)
        timer_ensure(&u->timer, GATHER);
}

static char *config_key(const struct record *record, const json_t *object, const char *path)
{
    return object ? registry_config_key(record->type, record->namespace, tree_get(object, path)) : NULL;
}

static void note(struct record *record, const struct entry *entry, const json_t *object)
{
    if (entry->type_cache->type->role == TYPE_USAGE) {
        free(record->stored);
        record->stored = config_key(record, object, "providerConfigRef");
        record->abandoned = record->abandoned || (object && !object_controller(object));
        record->written = false;
        return;
    }
    json_auto_t *links = tree_load(entry->links);
    bool using = object_has_finalizer(object, FINALIZER) && !tree_true(links, "ignored");

    free(record->wanted);
    record->wanted = using ? config_key(record, object, "spec.providerConfigRef") : NULL;
    record->user = using ? entry : NULL;
    record->abandoned = !object;
    record->collected = object_has_finalizer(object, "foregroundDeletion");
}

void usage_observe(struct usage *u, const struct entry *entry, const json_t *object)
{
    if (!u->kube)
        return;
    const struct api_type *type = entry->type_cache->type;
    AUTO_FREE char *namespace = type->namespaced ? xstrndup(entry->name, strcspn(entry->name, "/")) : NULL;
    AUTO_FREE char *key = type->role == TYPE_USAGE ? xstrdup(entry->name) : object_key_of(namespace, entry->uid);
    struct record *record = map_get(&u->records, key);

    usage_resume(u);
    if (type->role == TYPE_CONFIG)
        return;
    if (!record) {
        record = xalloc(sizeof(*record));
        *record = (struct record){ .type = type->usage, .key = xstrdup(key), .namespace = xstrdup(namespace) };
        record->uid = record->key + (namespace ? strlen(namespace) + 1 : 0);
        map_put(&u->records, key, record);
    }
    count_user(u, record, false);
    note(record, entry, object);
    count_user(u, record, true);
    map_put(&u->due, key, record);
}

static void on_written(void *context, json_t *answer)
{
    struct usage *u = context;
    int64_t status = tree_int(answer, "status");
    struct record *record;

    u->writes--;
    /* A conflict, or an object that is gone, is followed by news from the watch. */
    if (kube_succeeded(answer) || status == 404 || status == 409) {
        u->failures = 0;
        if (map_size(&u->due))
            usage_resume(u);
        return;
    }
    log_warn("cannot record the use of a ProviderConfig", "error", tree_text(answer, "message"));
    MAP_EACH(record, &u->records) {
        if (record->written)
            map_put(&u->due, record->key, record);
        record->written = false;
    }
    timer_start(&u->timer, backoff(SECOND, 10 * MINUTE, u->failures++));
}

static void send_write(struct usage *u, json_t *write)
{
    u->writes += kube_write(u->kube, write, on_written, u);
}

/* A ProviderConfig's name may be longer than a label can be, and the name in a reference may be anything. */
static const char *as_label(const char *text)
{
    size_t length = text ? strlen(text) : 0;
    bool fits = length && length <= LONGEST_LABEL && isalnum((unsigned char)text[0]) &&
                isalnum((unsigned char)text[length - 1]);

    for (size_t i = 0; i < length && fits; i++)
        fits = isalnum((unsigned char)text[i]) || strchr("-_.", text[i]);
    return fits ? text : NULL;
}

static json_t *usage_body(const struct record *record)
{
    const struct api_type *type = record->user->type_cache->type;
    json_auto_t *user = compressed_text_load(record->user->text);
    const char *name = text_or(tree_text(user, "spec.providerConfigRef.name"), "default");
    const char *sort = tree_text(user, "spec.providerConfigRef.kind");
    json_auto_t *ref = json_pack("{s:o, s:s, s:s}", "apiVersion", tree_sprintf("%s/%s", type->group, type->version),
                                 "kind", type->name, "name", object_name(user));
    json_t *owner = json_pack("{s:s, s:b, s:b}", "uid", record->uid, "controller", true, "blockOwnerDeletion", true);

    json_object_update(owner, ref);
    return json_pack("{s:{s:s, s:{s:s*, s:s*}, s:[o]}, s:{s:s, s:s*}, s:O}", "metadata", "name", record->uid, "labels",
                     CONFIG_LABEL, as_label(name), CONFIG_KIND_LABEL, as_label(sort), "ownerReferences", owner,
                     "providerConfigRef", "name", name, "kind", sort, "resourceRef", ref);
}

static void mend_usage(struct usage *u, struct record *record)
{
    const struct entry *entry = map_get(&object_cache_of_type(u->cache, record->type)->entries, record->key);
    bool outdated = record->user && record->wanted && !record->collected && !text_equal(record->wanted, record->stored);

    if (record->written || !(outdated || (record->abandoned && entry && !record->type->lent)))
        return;
    /* What we know of a kind that has gone back to another provider is out of date. */
    if (record->user && record->user->type_cache->dropped)
        return;
    json_auto_t *body = outdated ? usage_body(record) : NULL;
    json_auto_t *object = entry ? compressed_text_load(entry->text) : NULL, *nothing = json_object();

    record->written = true;
    /* The garbage collector removes it too, so a refusal to delete is no failure. */
    if (!outdated)
        kube_write(u->kube,
                   json_pack("{s:s, s:s, s:s*, s:s, s:s}", "verb", "delete", "kind", record->type->id, "namespace",
                             record->namespace, "name", record->uid, "uid", entry->uid),
                   NULL, NULL);
    else if (entry)
        send_write(u, kube_patch(record->type->id, object, NULL, nothing, body));
    else
        send_write(u, json_pack("{s:s, s:s, s:s*, s:s, s:O, s:b}", "verb", "create", "kind", record->type->id,
                                "namespace", record->namespace, "name", record->uid, "after", body, "chore", true));
}

/* The new status that shows @users, and why the ProviderConfig lingers if it is being deleted. */
static json_t *config_status(struct usage *u, const struct entry *entry, json_t *object, size_t users)
{
    static const char message[] = "Managed resources still use this ProviderConfig; it goes once they are deleted";
    json_t *status = tree_get(object, "status") ? tree_copy(tree_get(object, "status")) : json_object();

    if (users || tree_int(status, "users"))
        tree_put(status, "users", users ? json_integer((json_int_t)users) : NULL);
    if (object_deleting(object) && !object_condition(object, "Terminating")) {
        AUTO_FREE char *path = xasprintf("conditions.%zu", tree_count(tree_get(status, "conditions")));
        json_auto_t *event =
            json_pack("{s:s, s:s, s:s}", "type", "Warning", "reason", "UsageAccounting", "message", message);

        tree_put(status, path,
                 json_pack("{s:s, s:s, s:s, s:s, s:s}", "type", "Terminating", "status", "True", "reason", "InUse",
                           "message", message, "lastTransitionTime", clock_format(clock_wall(), 0).text));
        kube_event(u->kube, entry->type_cache->type->id, object, event);
    }
    return status;
}

static void mend_config(struct usage *u, const struct entry *entry)
{
    json_auto_t *object = compressed_text_load(entry->text);
    json_auto_t *finalizers = json_array(), *before = json_object(), *after = json_object();
    size_t users = map_size(index_get(&u->users, entry->key));
    bool deleting = object_deleting(object), held = object_has_finalizer(object, IN_USE);
    json_t *item;

    if (deleting ? held && !users : !held) {
        TREE_EACH(item, tree_get(object, "metadata.finalizers"))
            if (!tree_is(item, "", IN_USE))
                json_array_append(finalizers, item);
        if (!deleting)
            json_array_append_new(finalizers, json_string(IN_USE));
        tree_put(after, "metadata.finalizers", TAKE(finalizers));
        send_write(u, kube_patch(entry->type_cache->type->id, object, NULL, before, after));
    } else if (held) {
        tree_put(before, "status",
                 tree_get(object, "status") ? json_incref(tree_get(object, "status")) : json_object());
        tree_put(after, "status", config_status(u, entry, object, users));
        if (!tree_equal(before, after))
            send_write(u, kube_patch(entry->type_cache->type->id, object, "status", before, after));
    }
}

/* Users are counted only once every kind of the family has been listed, or has failed to be. */
static bool family_is_known(const struct usage *u, const struct api_type *config)
{
    const struct type_cache *type_cache;

    MAP_EACH(type_cache, &u->cache->types)
        if (type_cache->type->config == config && !type_cache->whole &&
            !(type_cache->failure && type_cache->type->role != TYPE_USAGE))
            return false;
    return true;
}

static void work(void *context)
{
    struct usage *u = context;
    const struct type_cache *type_cache;
    const struct entry *entry;
    struct record *record;

    if (!kube_usable(u->kube))
        return;
    if (u->writes) {
        usage_resume(u);
        return;
    }
    MAP_EACH(type_cache, &u->cache->types) {
        if (type_cache->type->role != TYPE_CONFIG || type_cache->type->lent ||
            !family_is_known(u, type_cache->type->config))
            continue;
        MAP_EACH(entry, &type_cache->entries)
            mend_config(u, entry);
    }
    MAP_EACH(record, &u->due) {
        if (u->writes >= MOST_WRITES || !object_cache_of_type(u->cache, record->type)->whole)
            continue;
        map_remove(&u->due, record->key);
        mend_usage(u, record);
        if (!record->wanted && !record->stored && !record->written)
            record_free(map_remove(&u->records, record->key));
    }
}

void usage_init(struct usage *u, struct object_cache *cache, struct kube *kube)
{
    *u = (struct usage){ .cache = cache, .kube = kube, .timer = { .fire = work, .context = u } };
}

void usage_close(struct usage *u)
{
    timer_stop(&u->timer);
    map_clear(&u->due, NULL);
    for (struct record *record; (record = map_shift(&u->records)); record_free(record))
        count_user(u, record, false);
}
