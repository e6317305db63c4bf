#include "watcher/watch/census.h"

#include "common/ipc/loop.h"
#include "common/schema/registry.h"
#include "common/util/clock.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "watcher/client/feed.h"
#include "watcher/client/path.h"
#include "watcher/client/questions.h"
#include "watcher/client/strip_object.h"

struct census {
    struct api *api;
    struct peer *planner;
    json_t *questions;  /* the one, until it is answered */
    json_t *versions;   /* [{ group, version }] that are yet to be discovered */
    json_t *paths;      /* by kind: the collections that are yet to be listed, or null where a watch has them */
    json_t *objects;    /* by kind: arrays of text */
    json_t *categories; /* by kind, for those that are only to be described */
    json_t *namespaced; /* the same: true or false */
    char *kind;         /* the one that @feed lists */
    struct api_call *call;
    struct feed *feed;
    struct timer next;
};

static bool is_wanted(const struct census *c, const char *kind)
{
    return tree_find(tree_get(c->questions, "0.kinds"), "", kind) != NULL;
}

static bool has_group(const struct census *c, const char *list, const char *group)
{
    AUTO_FREE char *ending = xasprintf(".%s", group);
    json_t *kind;

    TREE_EACH(kind, tree_get(c->questions, list))
        if (text_equal(strchr(text_or(json_string_value(kind), ""), '.'), ending))
            return true;
    return false;
}

static void fail(struct census *c, const char *what, const char *message)
{
    questions_answer(c->planner, c->questions,
                     json_pack("{s:o}", "error", tree_sprintf("cannot list %s: %s", what, message)));
    timer_start(&c->next, 0);
}

static void on_groups(void *context, const struct api_reply *reply)
{
    struct census *c = context;
    json_t *group, *version;

    c->call = NULL;
    if (reply->message)
        fail(c, "the API's groups", reply->message);
    TREE_EACH(group, tree_get(reply->body, "groups")) {
        const char *name = text_or(tree_text(group, "name"), "");
        bool wanted = has_group(c, "0.kinds", name) || has_group(c, "0.described", name);

        TREE_EACH(version, wanted ? tree_get(group, "versions") : NULL)
            if (path_is_name(name) && path_is_name(tree_text(version, "version")))
                json_array_append_new(c->versions,
                                      json_pack("{s:s, s:O}", "group", name, "version", tree_get(version, "version")));
    }
    timer_start(&c->next, 0);
}

/* Versions come in the order of preference. A subresource's name has a slash and makes no path. */
static void on_resources(void *context, const struct api_reply *reply)
{
    struct census *c = context;
    const char *group = tree_text(c->versions, "0.group"), *version = tree_text(c->versions, "0.version");
    json_t *resource;

    c->call = NULL;
    if (reply->message && reply->status != 404)
        fail(c, group, reply->message);
    TREE_EACH(resource, tree_get(reply->body, "resources")) {
        AUTO_FREE char *kind = xasprintf("%s.%s", text_or(tree_text(resource, "kind"), ""), group);
        AUTO_FREE char *path = path_build(group, version, NULL, text_or(tree_text(resource, "name"), ""), NULL);
        const struct api_type *own = registry_find(kind);

        if (path && tree_find(tree_get(c->questions, "0.described"), "", kind)) {
            json_object_set_new(c->categories, kind, tree_collect(resource, "categories"));
            json_object_set_new(c->namespaced, kind, json_boolean(tree_true(resource, "namespaced")));
        }
        if (path && own && own->selected && text_equal(own->version, version))
            json_object_set_new(c->paths, kind, json_null());
        else if (path && is_wanted(c, kind) && !json_object_get(c->paths, kind))
            json_object_set_new(c->paths, kind, json_string(path));
    }
    json_array_remove(c->versions, 0);
    timer_start(&c->next, 0);
}

static void on_begin(void *context)
{
    struct census *c = context;

    json_object_set_new(c->objects, c->kind, json_array());
}

static void on_end(void *context)
{
    struct census *c = context;

    timer_start(&c->next, 0);
}

static void on_object(void *context, json_t *object)
{
    struct census *c = context;

    strip_object(NULL, object);
    AUTO_FREE char *text = tree_dump(object);

    json_array_append_new(json_object_get(c->objects, c->kind), json_string(text));
}

static void on_gone(UNUSED void *context, UNUSED const char *key)
{
}

static void on_failed(void *context, UNUSED long status, const char *message)
{
    struct census *c = context;

    fail(c, c->kind, message);
}

static void discover(struct census *c, const char *path, void (*done)(void *context, const struct api_reply *reply))
{
    c->call = api_start(c->api, &(struct api_request){ .path = path, .timeout = MINUTE, .done = done, .context = c });
}

static void on_next(void *context)
{
    static const struct feed_handlers handlers = { on_begin, on_end, on_object, on_gone, on_failed, NULL };
    struct census *c = context;
    void *first = json_object_iter(c->paths);

    feed_free(TAKE(c->feed));
    free(TAKE(c->kind));
    if (!json_array_size(c->questions))
        return;
    if (json_array_size(c->versions)) {
        AUTO_FREE char *path =
            path_build(tree_text(c->versions, "0.group"), tree_text(c->versions, "0.version"), NULL, NULL, NULL);

        discover(c, path, on_resources);
    } else if (first) {
        c->kind = xstrdup(json_object_iter_key(first));
        if (json_is_string(json_object_iter_value(first)))
            c->feed = feed_new(c->api, json_string_value(json_object_iter_value(first)), NULL, &handlers, c);
        else
            timer_start(&c->next, 0);
        json_object_del(c->paths, c->kind);
    } else {
        questions_answer(c->planner, c->questions,
                         json_pack("{s:O, s:O, s:O}", "objects", c->objects, "categories", c->categories, "namespaced",
                                   c->namespaced));
    }
}

struct census *census_new(struct api *api, struct peer *planner, json_t *question)
{
    struct census *c = xalloc(sizeof(*c));

    *c = (struct census){ .api = api,
                          .planner = planner,
                          .questions = json_pack("[O]", question),
                          .versions = json_array(),
                          .paths = json_object(),
                          .objects = json_object(),
                          .categories = json_object(),
                          .namespaced = json_object(),
                          .next = { .fire = on_next, .context = c } };
    discover(c, "/apis", on_groups);
    return c;
}

void census_free(struct census *census)
{
    if (!census)
        return;
    api_cancel(census->call);
    feed_free(census->feed);
    timer_stop(&census->next);
    json_decref(census->questions);
    json_decref(census->versions);
    json_decref(census->paths);
    json_decref(census->objects);
    json_decref(census->categories);
    json_decref(census->namespaced);
    free(census->kind);
    free(census);
}
