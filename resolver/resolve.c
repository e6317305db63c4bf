#include "resolver/resolve.h"

#include "common/kinds/registry.h"
#include "common/object.h"
#include "common/selector.h"
#include "resolver/dependants.h"

struct walk {
    struct graph *graph;
    json_t *object, *links, *topics;
    const struct api_type *type;
    json_t *noted; /* the object's ANNOTATION_RESOLVED, or NULL */
};

/* One field that has a reference or a selector beside it. Paths are under spec. */
struct slot {
    const struct field *field;
    char *target; /* the id of the kind that it refers to */
    char *path, *refs_path;
    json_t *value, *refs, *selector;
    bool always, pinned, optional;
    bool nested;
    bool choosing; /* the selector decides, and @refs is only what it chose before */
};

/* Why a slot has no value. */
enum lack { LACK_NONE, LACK_TARGET, LACK_READINESS, LACK_SENSE };

static void slot_free(struct slot *slot)
{
    free(slot->target);
    free(slot->path);
    free(slot->refs_path);
}

static void subscribe(struct walk *w, char *topic)
{
    json_object_set_new(w->topics, topic, json_true());
    free(topic);
}

/* Where a reference or selector looks. */
static const char *namespace_of(const struct walk *w, const json_t *ref)
{
    return w->type->namespaced ? text_or(tree_text(ref, "namespace"), object_namespace(w->object)) : NULL;
}

static char *name_of(const struct walk *w, const json_t *ref)
{
    return object_key_of(namespace_of(w, ref), tree_text(ref, "name"));
}

static const struct node *find_target(struct walk *w, const struct slot *slot, const json_t *ref)
{
    AUTO_FREE char *name = name_of(w, ref);

    return map_get(&graph_kind(w->graph, slot->target)->nodes, name);
}

static void subscribe_names(struct walk *w, const struct slot *slot, json_t *refs)
{
    json_t *ref;

    TREE_EACH(ref, refs) {
        AUTO_FREE char *name = name_of(w, ref);

        subscribe(w, xasprintf("%s/%s", slot->target, name));
    }
}

static const char *other_region(const struct walk *w, const struct slot *slot, const json_t *target)
{
    const char *here = tree_text(w->object, "spec.forProvider.region");
    const char *there = tree_text(target, "spec.forProvider.region");

    return here && there && !text_equal(here, there) && !(slot->field->flags & FIELD_ANY_REGION) ? there : NULL;
}

/* The status of our own kinds is written from the binding, so no annotation can mislead a dependant. */
static json_t *value_of(const struct slot *slot, const json_t *target)
{
    const struct api_type *type = registry_find(slot->target);
    const char *path = slot->field->ref_value;

    if (!type || !type->kind)
        return path ? tree_get(target, path)
                    : json_object_get(tree_get(target, "metadata.annotations"), ANNOTATION_EXTERNAL_NAME);
    if (!text_starts(path, "spec.") && !tree_is(object_condition(target, "Ready"), "status", "True"))
        return NULL;
    return path ? tree_get(target, path)
                : tree_get(tree_get(target, "status.atProvider"), text_or(type->kind->id_field, "id"));
}

/* Passes on the ids of the resources that @target was rebound from. */
static void note_left(struct walk *w, const json_t *target)
{
    const char *text = object_annotation(target, ANNOTATION_BINDING);
    json_auto_t *binding = text && strstr(text, "\"left\"") ? tree_load(text) : NULL;

    if (binding && !tree_get(w->links, "left"))
        tree_put(w->links, "left", json_array());
    json_array_extend(tree_get(w->links, "left"), tree_get(binding, "left"));
}

static enum lack follow(struct walk *w, const struct slot *slot, const json_t *ref, json_t *values, struct error *err)
{
    const struct node *node = find_target(w, slot, ref);
    AUTO_FREE char *name = name_of(w, ref);
    json_auto_t *target = node ? graph_object(w->graph, node) : NULL;
    json_t *value = value_of(slot, target);

    if (!node) {
        error_format(err, ERR_MISSING,
                     "cannot get referenced resource: there is no %s named \"%s\"; create it, or "
                     "correct the name",
                     slot->target, name);
        return LACK_TARGET;
    }
    if (other_region(w, slot, target)) {
        error_format(err, ERR_INVALID,
                     "%s is in %s and this object is in %s, and AWS cannot join them across regions; "
                     "correct one of the two regions",
                     node->key, other_region(w, slot, target), tree_text(w->object, "spec.forProvider.region"));
        return LACK_SENSE;
    }
    if (node->deleting || !json_string_length(value)) {
        error_format(err, ERR_MISSING, "referenced field was empty: waiting for %s, which is %s", node->key,
                     node->deleting ? "being deleted" : "not Ready");
        return LACK_READINESS;
    }
    json_array_append(values, value);
    note_left(w, target);
    return LACK_NONE;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool stands_under(const struct graph *g, const struct node *node, json_t *topics)
{
    json_t *topic;

    TREE_EACH(topic, topics)
        if (!map_get(index_get(&g->members, json_string_value(topic)), node->name))
            return false;
    return !node->deleting;
}

static const char *narrowest(const struct graph *g, json_t *topics)
{
    const char *best = tree_text(topics, "0");
    json_t *topic;

    TREE_EACH(topic, topics)
        if (map_size(index_get(&g->members, json_string_value(topic))) < map_size(index_get(&g->members, best)) &&
            !text_ends(json_string_value(topic), " any"))
            best = json_string_value(topic);
    return best;
}

/* New references to the selector's matches, by name. Those in another region count only if there are no others,
 * and then they get their explanation. */
static json_t *matches(struct walk *w, const struct slot *slot)
{
    bool sibling = tree_true(slot->selector, "matchControllerRef");
    const char *controller = sibling ? text_or(object_controller(w->object), "none") : NULL;
    json_auto_t *topics = graph_topics(slot->target, namespace_of(w, slot->selector), controller,
                                       tree_get(slot->selector, "matchLabels"));
    const char *topic = narrowest(w->graph, topics);
    const struct map *candidates = index_get(&w->graph->members, topic);
    AUTO_FREE const char **names = xalloc(map_size(candidates) * sizeof(*names));
    json_auto_t *near = json_array(), *far = json_array();
    const struct node *node;
    size_t count = 0;

    subscribe(w, xstrdup(topic));
    MAP_EACH(node, candidates)
        if (stands_under(w->graph, node, topics))
            names[count++] = node->name;
    qsort((void *)names, count, sizeof(*names), by_text);
    for (size_t i = 0; i < count; i++) {
        node = map_get(candidates, names[i]);
        json_auto_t *target = graph_object(w->graph, node);

        json_array_append_new(
            other_region(w, slot, target) ? far : near,
            json_pack("{s:s, s:s*}", "name", object_name(target), "namespace", object_namespace(target)));
    }
    return json_array_size(near) ? TAKE(near) : TAKE(far);
}

static bool all_present(struct walk *w, const struct slot *slot)
{
    json_t *ref;

    TREE_EACH(ref, slot->refs) {
        const struct node *node = find_target(w, slot, ref);

        if (!node || node->deleting)
            return false;
    }
    return tree_count(slot->refs) > 0;
}

/* A new array of the references to follow. An earlier choice stands until enough others can take its place. */
static json_t *choose(struct walk *w, const struct slot *slot)
{
    json_auto_t *stored = tree_collect(slot->refs, "");

    if (!slot->choosing || (!slot->always && all_present(w, slot)))
        return TAKE(stored);
    json_auto_t *found = matches(w, slot);

    if (!slot->always && json_array_size(found) < json_array_size(stored))
        return TAKE(stored);
    if (slot->field->flags & FIELD_LIST)
        return TAKE(found);
    if (tree_find(found, "name", tree_text(stored, "0.name")) &&
        text_equal(namespace_of(w, json_array_get(stored, 0)), namespace_of(w, slot->selector)))
        return TAKE(stored);
    return json_pack("[O*]", json_array_get(found, 0));
}

/* A list selector's values are sorted and distinct, with its references in the same order. */
static void sort_by_value(json_t *values, json_t *refs)
{
    for (size_t i = 1; i < json_array_size(values); i++) {
        json_auto_t *value = json_incref(json_array_get(values, i));
        json_auto_t *ref = json_incref(json_array_get(refs, i));
        size_t place = 0;

        while (strcmp(json_string_value(json_array_get(values, place)), json_string_value(value)) < 0)
            place++;
        if (place == i)
            continue;
        json_array_remove(values, i);
        json_array_remove(refs, i);
        if (json_equal(json_array_get(values, place), value)) {
            i--;
            continue;
        }
        json_array_insert(values, place, value);
        json_array_insert(refs, place, ref);
    }
}

/* An optional member of a list is dropped as soon as it is being deleted, or its use would hold that up for ever. */
static bool is_spared(struct walk *w, const struct slot *slot, const json_t *ref)
{
    const struct node *node = find_target(w, slot, ref);

    return (slot->field->flags & FIELD_LIST) && tree_is(ref, "policy.resolution", "Optional") &&
           (!node || node->deleting);
}

/* The API server refuses a set that holds a value twice. */
static void drop_repeats(json_t *values)
{
    for (size_t i = json_array_size(values); i-- > 0;)
        for (size_t earlier = 0; earlier < i; earlier++)
            if (json_equal(json_array_get(values, earlier), json_array_get(values, i))) {
                json_array_remove(values, i);
                break;
            }
}

/* The stored value may be of a target that is yet to come back from a backup. */
static void note_missing(struct walk *w, const struct slot *slot, const struct error *err)
{
    if (!tree_get(w->links, "missing"))
        tree_put(w->links, "missing", tree_sprintf("spec.%s: %s", slot->path, err->text));
}

static enum lack evaluate(struct walk *w, const struct slot *slot, struct error *err)
{
    json_auto_t *refs = choose(w, slot);
    json_auto_t *values = json_array();
    json_t *ref, *out = json_object_get(w->links, "values");
    bool list = slot->field->flags & FIELD_LIST;

    subscribe_names(w, slot, refs);
    if (!json_array_size(refs)) {
        bool orphan = tree_true(slot->selector, "matchControllerRef") && !object_controller(w->object);

        if (orphan)
            error_format(err, ERR_MISSING,
                         "no resources matched selector: matchControllerRef is set, and this object has no controller");
        else
            error_format(err, ERR_MISSING,
                         "no resources matched selector: create a matching %s, or correct the selector", slot->target);
        if (slot->value)
            note_missing(w, slot, err);
        return LACK_TARGET;
    }
    TREE_EACH(ref, refs) {
        enum lack lack = follow(w, slot, ref, values, err);

        if (lack == LACK_TARGET && slot->value)
            note_missing(w, slot, err);
        if (lack != LACK_NONE && !is_spared(w, slot, ref))
            return lack;
    }
    if (!json_array_size(values))
        return LACK_TARGET;
    if (slot->choosing && json_array_size(values) == json_array_size(refs))
        sort_by_value(values, refs);
    if (slot->field->flags & FIELD_UNORDERED)
        drop_repeats(values);
    json_object_set(out, slot->path, list ? values : json_array_get(values, 0));
    if (slot->choosing)
        json_object_set(out, slot->refs_path, list ? refs : json_array_get(refs, 0));
    return LACK_NONE;
}

/* A list that is shorter than its required references has never held them all. */
static bool has_full_value(const struct slot *slot)
{
    json_auto_t *names = json_object();
    json_t *ref;

    TREE_EACH(ref, slot->refs)
        if (!tree_is(ref, "policy.resolution", "Optional"))
            json_object_set(names, text_or(tree_text(ref, "name"), ""), ref);
    return slot->value && (slot->choosing || tree_count(slot->value) >= json_object_size(names));
}

/* A value is never blanked: a slot that has one keeps it when its target fails. */
static void report(struct walk *w, const struct slot *slot, enum lack lack, const struct error *err)
{
    bool bearable = lack != LACK_SENSE && (slot->optional || (has_full_value(slot) && !slot->always));
    const char *key = bearable ? "waiting" : "error";

    if (lack == LACK_NONE || (bearable && lack == LACK_TARGET) || json_object_get(w->links, key))
        return;
    json_object_set_new(w->links, key, tree_sprintf("spec.%s: %s", slot->path, err->text));
}

/* Whether a provider wrote the @value at @path. Kubernetes gives a whole list to its last writer, so within a block
 * the annotation knows better than managedFields. */
static bool is_filled(const struct walk *w, const struct slot *slot, const char *path, const json_t *value)
{
    return slot->nested && w->noted ? tree_find(w->noted, "", tree_digest(value).text) != NULL
                                    : object_filled(w->object, path);
}

/* Lists what @path holds after the write-back, if that comes from a reference or selector. */
static void note_origin(struct walk *w, const struct slot *slot, const char *path, json_t *stored)
{
    json_t *value = json_object_get(json_object_get(w->links, "values"), path);

    if (!slot->nested || !(value || (stored && is_filled(w, slot, path, stored))))
        return;
    if (!tree_get(w->links, "resolved"))
        tree_put(w->links, "resolved", json_array());
    json_array_append_new(tree_get(w->links, "resolved"), json_string(tree_digest(value ? value : stored).text));
}

static void resolve_slot(struct walk *w, const struct slot *slot)
{
    bool typed = slot->value && !is_filled(w, slot, slot->path, slot->value);
    struct error err = { 0 };

    subscribe_names(w, slot, slot->refs);
    if (slot->value && !slot->always && (typed || slot->pinned))
        return;
    const struct graph_kind *kind = graph_kind(w->graph, slot->target);

    if (kind->whole) {
        report(w, slot, evaluate(w, slot, &err), &err);
        return;
    }
    subscribe(w, graph_listing_topic(kind->id));
    error_format(&err, ERR_MISSING, "cannot get referenced resource: %s", text_or(kind->failure, ""));
    if (kind->failure)
        report(w, slot, LACK_READINESS, &err);
    else
        json_object_set_new(w->links, "pending", json_true());
}

static void visit_slot(struct walk *w, const struct field *field, json_t *block, const char *prefix)
{
    const char *stem = text_or(field->ref_name, field->name);
    AUTO_FREE char *refs_name = xasprintf("%sRef%s", stem, field->flags & FIELD_LIST ? "s" : "");
    AUTO_FREE char *selector_name = xasprintf("%sSelector", stem);
    CLEANUP(slot_free)
    struct slot slot = { .field = field,
                         .nested = strchr(prefix, '.') != NULL,
                         .refs = tree_get(block, refs_name),
                         .selector = tree_get(block, selector_name) };

    if (!tree_count(slot.refs) && !slot.selector)
        return;
    slot.target = registry_target(w->type, field->ref);
    slot.path = xasprintf("%s.%s", prefix, field->name);
    slot.refs_path = xasprintf("%s.%s", prefix, refs_name);
    slot.value = tree_count(tree_get(block, field->name)) ? tree_get(block, field->name) : NULL;
    slot.always = tree_is(slot.selector, "policy.resolve", "Always");
    slot.choosing =
        slot.selector && (slot.always || !tree_count(slot.refs) || is_filled(w, &slot, slot.refs_path, slot.refs));
    slot.always = slot.always || tree_find(slot.refs, "policy.resolve", "Always");
    slot.pinned = tree_is(slot.selector, "policy.resolve", "IfNotPresent") ||
                  tree_find(slot.refs, "policy.resolve", "IfNotPresent");
    json_auto_t *optional = tree_collect(slot.choosing ? slot.selector : slot.refs, "policy.resolution");

    slot.optional = json_array_size(optional) == (slot.choosing ? 1 : tree_count(slot.refs)) &&
                    !tree_find(optional, "", "Required");
    resolve_slot(w, &slot);
    note_origin(w, &slot, slot.path, slot.value);
    note_origin(w, &slot, slot.refs_path, slot.refs);
}

static void visit_block(struct walk *w, const struct field *fields, json_t *block, const char *prefix)
{
    FIELD_EACH(field, fields) {
        json_t *value = field->type == FIELD_BLOCK ? tree_get(block, field->name) : NULL, *item;

        if (field->ref)
            visit_slot(w, field, block, prefix);
        TREE_EACH(item, value) {
            AUTO_FREE char *path = json_is_array(value) ? xasprintf("%s.%s.%zu", prefix, field->name, item_index)
                                                        : xasprintf("%s.%s", prefix, field->name);

            visit_block(w, field->fields, item, path);
        }
    }
}

json_t *resolve_links(struct graph *g, struct node *node, json_t *object)
{
    const struct api_type *type = registry_find(node->kind->id);
    json_auto_t *topics = json_object();
    json_auto_t *links = json_pack("{s:{}}", "values");
    json_auto_t *noted = tree_load(object_annotation(object, ANNOTATION_RESOLVED));
    struct walk walk = { g, object, links, topics, type, noted };

    if (!type || !type->kind)
        return json_object();
    if (!selector_matches(g->selector, tree_get(object, "metadata.labels"))) {
        graph_subscribe(g, node, NULL);
        return json_pack("{s:b}", "ignored", true);
    }
    /* An object that is being deleted keeps the ties that it had, which order the deletes. */
    if (!node->deleting || !node->topics) {
        visit_block(&walk, type->kind->fields, tree_get(object, "spec.forProvider"), "forProvider");
        visit_block(&walk, type->kind->fields, tree_get(object, "spec.initProvider"), "initProvider");
        graph_subscribe(g, node, topics);
    }
    return node->deleting ? dependants_of(g, node, type) : TAKE(links);
}
