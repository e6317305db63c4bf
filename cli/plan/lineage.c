#include "cli/plan/lineage.h"

static char *slot_topic(const char *uid, const char *root, const char *resource)
{
    return xasprintf("%s/%s/%s", text_or(uid, ""), uid ? "" : text_or(root, ""), text_or(resource, ""));
}

static void add(struct map *index, const char *topic, struct composed *c)
{
    if (topic)
        index_add(index, topic, c->key, c);
}

static void each_index(struct lineage *l, struct composed *c,
                       void (*visit)(struct map *index, const char *topic, struct composed *c))
{
    AUTO_FREE char *slot = c->resource ? slot_topic(c->owner_uid, c->root, c->resource) : NULL;

    visit(&l->by_owner, c->owner_uid, c);
    visit(&l->by_owner_name, c->owner_name, c);
    visit(&l->by_resource, slot, c);
    visit(&l->by_root, c->root, c);
    visit(&l->by_claim, c->claim, c);
}

static void take_out(struct map *index, const char *topic, struct composed *c)
{
    if (topic)
        index_remove(index, topic, c->key);
}

void lineage_open(struct lineage *l, json_t *objects)
{
    *l = (struct lineage){ .count = json_array_size(objects) };
    l->all = xalloc((l->count + 1) * sizeof(*l->all));
    for (size_t i = 0; i < l->count; i++) {
        composed_read(&l->all[i], json_array_get(objects, i));
        map_put(&l->by_key, l->all[i].key, &l->all[i]);
        each_index(l, &l->all[i], add);
    }
}

void lineage_close(struct lineage *l)
{
    for (size_t i = 0; i < l->count; i++) {
        each_index(l, &l->all[i], take_out);
        composed_clear(&l->all[i]);
    }
    map_clear(&l->by_key, NULL);
    free(l->all);
}

const struct map *lineage_slot(const struct lineage *l, const char *uid, const char *root, const char *resource)
{
    AUTO_FREE char *topic = slot_topic(uid, root, resource);

    return index_get(&l->by_resource, topic);
}

static const struct map *under(const struct map *index, const char *topic)
{
    return index_get(index, text_or(topic, ""));
}

/* A namespaced composite composes only in its own namespace. */
static bool is_in_reach(const struct portrait *portrait, const struct composed *c)
{
    return c->owner_uid && (!portrait->namespace || text_equal(portrait->namespace, c->namespace));
}

/* One resource each of up to two composites. */
struct candidates {
    const struct composed *first, *second;
};

enum filter { ANY, OUTERMOST, OF_THE_CLAIM };

/* A render that has the UID of a candidate leaves no doubt. Resources that are being deleted may be those of an
 * earlier composite of the same name. */
static struct candidates gather(const struct map *members, const struct portrait *portrait, enum filter filter)
{
    struct candidates found = { 0 };
    const struct composed *c;

    MAP_EACH(c, members) {
        if (!c->resource || c->deleting || !is_in_reach(portrait, c) ||
            !text_equal(c->owner_kind, portrait->sample->owner_kind) || (filter != ANY && !composed_is_outermost(c)) ||
            (filter == OF_THE_CLAIM && !text_equal(c->claim_namespace, portrait->claim_namespace)))
            continue;
        if (text_equal(c->owner_uid, portrait->sample->owner_uid))
            return (struct candidates){ c };
        if (!found.first)
            found.first = c;
        else if (!text_equal(c->owner_uid, found.first->owner_uid))
            found.second = c;
    }
    return found;
}

/* Why a composite that has no live namesake may yet be a live one, as new text, or NULL. */
static char *doubt_newness(const struct lineage *l, const struct portrait *portrait)
{
    const struct composed *sample = portrait->sample;
    bool outermost = composed_is_outermost(sample);
    const struct composed *other = outermost
                                       ? gather(under(&l->by_claim, sample->owner_name), portrait, OUTERMOST).first
                                       : gather(under(&l->by_root, sample->root), portrait, ANY).first;

    if (!other || portrait->is_placed)
        return NULL;
    if (outermost)
        return xasprintf("no live composite has this name, but the claim %s/%s has one named %s: if that is meant, "
                         "render it under that name",
                         text_or(other->claim_namespace, ""), other->claim, other->owner_name);
    return xasprintf("no live composite has this name, but %s has one named %s nested in it: render it under that "
                     "name, or give the render of %s too",
                     sample->root, other->owner_name, sample->root);
}

const struct composed *lineage_identify(const struct lineage *l, const struct portrait *portrait, char **doubt)
{
    const struct composed *sample = portrait->sample;
    bool claimed = sample->claim && composed_is_outermost(sample) && !portrait->is_placed;
    struct candidates named = gather(under(&l->by_owner_name, sample->owner_name), portrait, ANY);
    struct candidates found = claimed ? gather(under(&l->by_claim, sample->claim), portrait, OF_THE_CLAIM) : named;

    if (found.second)
        *doubt = xasprintf("it could be either of two live composites: %s (UID %s), which has %s, or %s (UID %s), "
                           "which has %s; render it with the metadata.uid of the one that is meant",
                           found.first->owner_name, found.first->owner_uid, found.first->key, found.second->owner_name,
                           found.second->owner_uid, found.second->key);
    else if (!found.first && named.first)
        *doubt = xasprintf("it is rendered for the claim %s/%s, and the live composite of this name is not that "
                           "claim's: correct the name or the claim",
                           portrait->claim_namespace, sample->claim);
    else if (!found.first && !claimed)
        *doubt = doubt_newness(l, portrait);
    return *doubt ? NULL : found.first;
}

static void add_kinds(const struct map *kin, const struct portrait *portrait, const struct composed *member,
                      json_t *kinds)
{
    const struct composed *c;

    MAP_EACH(c, kin)
        if (is_in_reach(portrait, c) && !(member && text_equal(c->owner_uid, member->owner_uid)))
            json_object_set_new(kinds, c->owner_kind, json_true());
}

/* Whatever is nested carries the labels of the outermost composite, and so do the resources of its namesakes. */
void lineage_nested_kinds(const struct lineage *l, const struct portrait *portrait, const struct composed *member,
                          json_t *kinds)
{
    const struct composed *sample = portrait->sample;

    add_kinds(under(&l->by_root, member ? member->root : text_or(sample->root, sample->owner_name)), portrait, member,
              kinds);
    if (!member)
        add_kinds(under(&l->by_claim, text_or(sample->claim, sample->owner_name)), portrait, NULL, kinds);
}
