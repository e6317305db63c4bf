/* A group shares its tags and traffic sources with other objects, and with ECS and EKS. So it removes only the items
 * that its spec has listed, whose keys are in progress.listed. */
#include "kinds/autoscaling/hooks.h"

#include "common/engine/diff.h"

enum { MOST_SOURCES = 10, MOST_TAGS = 25 };

struct list {
    const char *name, *key;
    size_t most; /* in one call */
};

static const struct list tags = { "tag", "key", MOST_TAGS }, traffic = { "trafficSource", "identifier", MOST_SOURCES };

/* A new array of the items of @have that the spec has listed, and @want lacks. */
static json_t *dropped(const struct list *list, const json_t *want, const json_t *have, const struct scope *s)
{
    json_t *listed = tree_get(tree_get(s->progress, "listed"), list->name), *items = json_array(), *item;

    TREE_EACH(item, have)
        if (tree_find(listed, "", tree_text(item, list->key)) &&
            !tree_find(want, list->key, tree_text(item, list->key)))
            json_array_append(items, item);
    return items;
}

static bool same(const struct list *list, json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *missing = diff_missing(kind_field(s->kind, list->name), want, have, s);
    json_auto_t *surplus = dropped(list, want, have, s);

    return !json_array_size(missing) && !json_array_size(surplus);
}

bool autoscaling_same_tags(json_t *want, json_t *have, const struct scope *s)
{
    return same(&tags, want, have, s);
}

bool autoscaling_same_traffic(json_t *want, json_t *have, const struct scope *s)
{
    return same(&traffic, want, have, s);
}

static void note(const struct list *list, const struct scope *s)
{
    json_t *want = tree_get(s->want, list->name), *item;
    json_auto_t *left = dropped(list, want, tree_get(s->have, list->name), s), *keys = tree_collect(want, list->key);
    AUTO_FREE char *path = xasprintf("listed.%s", list->name);

    TREE_EACH(item, want ? left : NULL)
        json_array_append(keys, tree_get(item, list->key));
    tree_put(s->progress, path, json_array_size(keys) ? TAKE(keys) : NULL);
    if (tree_is_zero(tree_get(s->progress, "listed")))
        json_object_del(s->progress, "listed");
}

int autoscaling_note_listed(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    note(&tags, s);
    note(&traffic, s);
    return PLAN_NOTHING;
}

/* The next items to send, as a new parameter. Removals go first, for a list that is at its limit. */
static json_t *next_items(const struct list *list, const struct change *change, const struct scope *s, bool *removing)
{
    json_auto_t *surplus = dropped(list, change->want, change->have, s);

    *removing = json_array_size(surplus) > 0;
    json_auto_t *items = *removing ? TAKE(surplus) : diff_missing(change->field, change->want, change->have, s);

    while (json_array_size(items) > list->most)
        json_array_remove(items, list->most);
    note(list, s);
    return call_encode(change->field, items, s);
}

int autoscaling_plan_tags(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool removing = false;
    json_t *params = json_pack("{s:o}", "Tags", next_items(&tags, change, s, &removing));

    return call_plan(removing ? CALL("DeleteTags") : CALL("CreateOrUpdateTags"), params, s, call, err);
}

int autoscaling_plan_traffic(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    bool removing = false;
    json_t *params = json_pack("{s:o}", "TrafficSources", next_items(&traffic, change, s, &removing));

    return call_plan(removing ? CALL("DetachTrafficSources") : CALL("AttachTrafficSources"), params, s, call, err);
}
