#include "planner/preview/import_scan.h"

#include "common/engine/identity.h"
#include "common/engine/listing.h"
#include "common/schema/object.h"

/* One read. If @kind is not @type's own but an ancestor, each name that it finds leads to another. */
struct inquiry {
    LIST_ENTRY(inquiry) entry;
    struct import_scan *scan;
    const struct api_type *type;
    const struct kind *kind;
    char *parent;
    json_t *key; /* that the parent's name spells out */
};

struct import_scan {
    struct planner *planner;
    json_t *order, *account, *names, *found, *unfinished, *failures;
    json_t *entered; /* its keys are the kind and name of each resource in @found */
    LIST_HEAD(, inquiry) inquiries;
    json_t *census; /* the watcher's answer about other providers' objects */
    bool connecting, connected, census_asked;
};

static void inquiry_free(struct inquiry *inquiry)
{
    LIST_REMOVE(inquiry, entry);
    free(inquiry->parent);
    json_decref(inquiry->key);
    free(inquiry);
}

static struct scope scope_of(const struct inquiry *inquiry)
{
    const struct import_scan *s = inquiry->scan;

    return (struct scope){ .kind = inquiry->kind,
                           .id = inquiry->parent,
                           .key = inquiry->key,
                           .region = tree_text(s->order, "region"),
                           .account = tree_text(s->account, "id"),
                           .names = s->names };
}

/* Of @kind and its ancestors, the one that is listed under @parent; with NULL, the topmost. */
static const struct kind *child_of(const struct kind *parent, const struct kind *kind)
{
    while (kind->listing.parent != parent)
        kind = kind->listing.parent;
    return kind;
}

static void ask(struct import_scan *s, const struct api_type *type, const struct kind *kind, const char *parent,
                const char *grandparent);

/* NAME, PARENT:NAME where the kind has a "within", or GRANDPARENT/PARENT:NAME where its parent has one too. */
static json_t *found_name(const struct inquiry *inquiry, const char *name)
{
    const struct kind *kind = inquiry->kind;
    const char *outer = identity_outer(kind);

    if (outer)
        return tree_sprintf("%s/%s:%s", text_or(tree_text(inquiry->key, outer), ""), inquiry->parent, name);
    return kind->within ? tree_sprintf("%s:%s", inquiry->parent, name) : json_string(name);
}

/* A listing may show a resource more than once, as it does a group's topic for each type of notification. */
static void add_found(const struct inquiry *inquiry, const char *name, const char *reason)
{
    const struct kind *kind = inquiry->kind;
    const char *outer = identity_outer(kind);
    json_auto_t *found = found_name(inquiry, name), *key = json_object();
    AUTO_FREE char *entry = xasprintf("%s %s", inquiry->type->id, json_string_value(found));

    if (!reason && json_object_get(inquiry->scan->entered, entry))
        return;
    if (!reason)
        json_object_set_new(inquiry->scan->entered, entry, json_true());
    if (outer)
        tree_put_text(key, outer, tree_text(inquiry->key, outer));
    if (kind->within)
        tree_put_text(key, kind->within, inquiry->parent);
    json_array_append_new(json_object_get(inquiry->scan->found, inquiry->type->id),
                          json_pack("{s:O, s:s, s:O, s:s*, s:s*}", "found", found, "externalName", name, "key", key,
                                    "parent", inquiry->parent, "leftOut", reason));
}

static void on_items(void *context, json_t *answer)
{
    struct inquiry *inquiry = context;
    struct import_scan *s = inquiry->scan;
    const struct api_type *type = inquiry->type;
    struct scope scope = scope_of(inquiry);
    bool own = inquiry->kind == kind_of(type);
    json_auto_t *left_out = json_array(), *names = listing_names(tree_get(answer, "items"), &scope, left_out);
    json_t *each;

    if (tree_text(answer, "error")) {
        json_array_append_new(s->failures, tree_sprintf("cannot list %s: %s", type->id, tree_text(answer, "error")));
        json_object_set_new(s->unfinished, type->id, json_true());
    }
    TREE_EACH(each, names) {
        if (own)
            add_found(inquiry, json_string_value(each), NULL);
        else
            ask(s, type, child_of(inquiry->kind, kind_of(type)), json_string_value(each), inquiry->parent);
    }
    TREE_EACH(each, own ? left_out : NULL)
        add_found(inquiry, tree_text(each, "name"), tree_text(each, "reason"));
    inquiry_free(inquiry);
}

static void ask(struct import_scan *s, const struct api_type *type, const struct kind *kind, const char *parent,
                const char *grandparent)
{
    struct inquiry *inquiry = xalloc(sizeof(*inquiry));
    struct error err;

    *inquiry = (struct inquiry){ .scan = s, .type = type, .kind = kind, .parent = xstrdup(parent) };
    inquiry->key = parent ? identity_parse(kind->listing.parent, parent) : NULL;
    if (!inquiry->key && identity_outer(kind))
        inquiry->key = json_pack("{s:s}", identity_outer(kind), grandparent);
    LIST_INSERT_HEAD(&s->inquiries, inquiry, entry);
    struct scope scope = scope_of(inquiry);
    json_auto_t *request = listing_request(&scope, &err);
    json_auto_t *failure = request ? NULL : json_pack("{s:s}", "error", err.text);

    if (request)
        reader_read(&s->planner->reader, request, s->account, HASTE_EDIT, on_items, inquiry);
    else
        on_items(inquiry, failure);
}

static void on_account(void *context, json_t *answer, json_t *account)
{
    struct import_scan *s = context;
    json_t *id;

    s->connected = true;
    if (!account) {
        json_array_append(s->failures, tree_get(answer, "error"));
        return;
    }
    s->account = json_incref(account);
    s->names = json_pack("{s:O*}", "partition", tree_get(answer, "partition"));
    TREE_EACH(id, tree_get(s->order, "kinds")) {
        const struct api_type *type = registry_find(json_string_value(id));
        const json_t *managers = type ? json_object_get(tree_get(s->order, "ifActive"), type->id) : NULL;

        if (!type || type->role != TYPE_MANAGED || (managers && !type->selected))
            continue;
        json_array_extend(tree_get(s->order, "managers"), (json_t *)managers);
        json_object_set_new(s->found, type->id, json_array());
        if (!(kind_of(type)->flags & KIND_PART))
            ask(s, type, child_of(NULL, kind_of(type)), NULL, NULL);
    }
}

/* The key of the order's ProviderConfig if it were of @type. */
static char *config_key(const struct import_scan *s, const struct api_type *type)
{
    json_auto_t *ref = json_pack("{s:s, s:O*}", "kind", type->name, "name", tree_get(s->order, "config.name"));

    return registry_config_key(type, tree_text(s->order, "namespace"), ref);
}

static bool config_exists(const struct import_scan *s, const struct api_type *type)
{
    AUTO_FREE char *key = config_key(s, type);

    return object_cache_find(&s->planner->cache, key) != NULL;
}

static bool is_known(const struct import_scan *s, const struct api_type *type)
{
    const struct type_cache *type_cache = object_cache_of_type(&s->planner->cache, type);

    return type_cache->whole || type_cache->failure;
}

/* In a namespace a bare name is whichever kind has it. If both do, they may lead to different accounts. */
static const struct api_type *choose_config(struct import_scan *s, const struct api_type *first)
{
    const char *kind = tree_text(s->order, "config.kind"), *name = tree_text(s->order, "config.name");

    if (!first->local_config || kind)
        return first->local_config && text_equal(kind, first->local_config->name) ? first->local_config : first->config;
    bool local = config_exists(s, first->local_config), shared = config_exists(s, first->config);

    if (local != shared)
        return local ? first->local_config : first->config;
    json_array_append_new(s->failures,
                          local ? tree_sprintf("both a ProviderConfig and a ClusterProviderConfig are named \"%s\": "
                                               "choose one with --provider-config KIND/%s",
                                               name, name)
                                : tree_sprintf("neither a ProviderConfig in %s nor a ClusterProviderConfig is named "
                                               "\"%s\": create one (in the group %s), or correct --provider-config",
                                               tree_text(s->order, "namespace"), name, first->config->group));
    return NULL;
}

static void connect_account(struct import_scan *s)
{
    const struct api_type *first = registry_find(tree_text(s->order, "kinds.0"));

    if (first->local_config && !(is_known(s, first->config) && is_known(s, first->local_config)))
        return;
    const struct api_type *config = choose_config(s, first);
    AUTO_FREE char *key = config ? config_key(s, config) : NULL;

    s->connecting = true;
    s->connected = !config;
    if (config && first->local_config)
        tree_put(s->order, "config",
                 json_pack("{s:s, s:O*}", "kind", config->name, "name", tree_get(s->order, "config.name")));
    if (config)
        accounts_get(&s->planner->accounts, config, strchr(key, '/') + 1, tree_text(s->order, "region"), on_account, s);
}

struct import_scan *import_scan_start(struct planner *p, json_t *order)
{
    const struct api_type *first = registry_find(tree_text(order, "kinds.0"));
    struct import_scan *s = xalloc(sizeof(*s));

    *s = (struct import_scan){ .planner = p,
                               .order = json_incref(order),
                               .found = json_object(),
                               .unfinished = json_object(),
                               .failures = json_array(),
                               .entered = json_object() };
    s->connecting = s->connected = !first || !first->config->selected;
    return s;
}

static void on_census(void *context, json_t *answer)
{
    struct import_scan *s = context;

    s->census = json_incref(answer);
}

void import_scan_resume(struct import_scan *s)
{
    if (s && !s->connecting)
        connect_account(s);
    if (!s || !s->connected || s->census_asked || !kube_usable(&s->planner->kube))
        return;
    s->census_asked = true;
    kube_ask_census(&s->planner->kube, tree_get(s->order, "managers"), NULL, on_census, s);
}

const char *import_scan_cluster_failure(const struct import_scan *s)
{
    return s ? tree_text(s->census, "error") : NULL;
}

bool import_scan_is_done(const struct import_scan *s)
{
    return !s || (s->connected && s->census && LIST_EMPTY(&s->inquiries));
}

json_t *import_scan_findings(const struct import_scan *s)
{
    const struct type_cache *type_cache;
    const struct entry *entry;

    if (!s)
        return NULL;
    json_t *objects = tree_get(s->census, "objects") ? json_copy(tree_get(s->census, "objects")) : json_object();

    MAP_EACH(type_cache, &s->planner->cache.types) {
        if (type_cache->type->role != TYPE_MANAGED)
            continue;
        json_t *texts = json_array();

        json_array_extend(texts, json_object_get(objects, type_cache->type->id));
        MAP_EACH(entry, &type_cache->entries) {
            json_auto_t *object = compressed_text_load(entry->text);
            AUTO_FREE char *text = tree_dump(object);

            json_array_append_new(texts, json_string(text));
        }
        json_object_set_new(objects, type_cache->type->id, texts);
    }
    return json_pack("{s:s*, s:s*, s:O*, s:O, s:O, s:o, s:O}", "account", tree_text(s->account, "id"), "partition",
                     tree_text(s->names, "partition"), "config", tree_get(s->order, "config"), "found", s->found,
                     "unfinished", s->unfinished, "objects", objects, "failures", s->failures);
}

void import_scan_free(struct import_scan *s)
{
    if (!s)
        return;
    for (struct inquiry *inquiry = LIST_FIRST(&s->inquiries), *next; inquiry; inquiry = next) {
        next = LIST_NEXT(inquiry, entry);
        inquiry_free(inquiry);
    }
    json_decref(s->order);
    json_decref(s->account);
    json_decref(s->names);
    json_decref(s->found);
    json_decref(s->unfinished);
    json_decref(s->entered);
    json_decref(s->failures);
    json_decref(s->census);
    free(s);
}
