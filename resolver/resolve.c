#include "resolver/resolve.h"

#include "common/schema/object.h"
#include "common/schema/registry.h"
#include "common/util/label_selector.h"
#include "resolver/dependants.h"
#include "resolver/offer.h"

/* What an object counts for in the graph's work, where a look at one target is 1. */
enum { OBJECT_WORK = 16 };

struct walk {
    struct graph *graph;
    json_t *object, *links, *topics;
    const struct api_type *type;
    json_t *noted;              /* the object's ANNOTATION_RESOLVED, or NULL */
    const struct property *top; /* the field of the spec that is being visited, or that holds it */
    json_t *awaits;             /* the keys of the targets that it cannot go on without */
    const struct node *unready; /* the target that the last slot lacks for LACK_READINESS, or NULL */
};

/* One field that has a reference or a selector beside it. Paths are under spec. */
struct slot {
    const struct property *field;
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

static const json_t *offer_for(struct walk *w, const struct slot *slot, const struct node *node)
{
    return graph_offer(w->graph, node, text_or(slot->field->ref_value, ""));
}

static const char *other_region(struct walk *w, const struct slot *slot, const struct node *node)
{
    const char *here = tree_text(w->object, "spec.forProvider.region");
    const char *there = json_string_value(json_array_get(offer_for(w, slot, node), OFFER_REGION));

    return here && there && !text_equal(here, there) && !(slot->field->flags & FIELD_ANY_REGION) ? there : NULL;
}

/* Passes on the ids of the resources that a target was rebound from. */
static void note_left(struct walk *w, json_t *left)
{
    if (json_is_array(left) && !tree_get(w->links, "left"))
        tree_put(w->links, "left", json_array());
    json_array_extend(tree_get(w->links, "left"), left);
}

static enum lack follow(struct walk *w, const struct slot *slot, const json_t *ref, json_t *values, struct error *err)
{
    const struct node *node = find_target(w, slot, ref);

    if (!node) {
        AUTO_FREE char *name = name_of(w, ref);

        error_format(err, ERR_MISSING,
                     "cannot get referenced resource: there is no %s named \"%s\"; create it, or "
                     "correct the name",
                     slot->target, name);
        return LACK_TARGET;
    }
    if (other_region(w, slot, node)) {
        error_format(err, ERR_INVALID,
                     "%s is in %s and this object is in %s, and AWS cannot join them across regions; "
                     "correct one of the two regions",
                     node->key, other_region(w, slot, node), tree_text(w->object, "spec.forProvider.region"));
        return LACK_SENSE;
    }
    const json_t *offer = offer_for(w, slot, node);

    if (node->deleting || json_is_null(json_array_get(offer, OFFER_VALUE))) {
        error_format(err, ERR_MISSING, AWAITED_BEFORE "%s" AWAITED_AFTER "%s", node->key,
                     node->deleting ? "being deleted" : "not Ready");
        w->unready = node->deleting ? NULL : node;
        return LACK_READINESS;
    }
    json_t *value = json_array_get(offer, OFFER_VALUE);
    /* An offer is text, as a layer's version is, and the field that takes it may be a number. */
    json_auto_t *number = slot->field->type == FIELD_NUMBER ? tree_load(json_string_value(value)) : NULL;

    json_array_append(values, json_is_number(number) ? number : value);
    note_left(w, json_array_get(offer, OFFER_LEFT));
    return LACK_NONE;
}

static json_t *traits_for(const struct walk *w, const struct slot *slot)
{
    bool sibling = tree_true(slot->selector, "matchControllerRef");

    return selection_traits(slot->target, namespace_of(w, slot->selector),
                            sibling ? text_or(object_controller(w->object), "none") : NULL,
                            tree_get(slot->selector, "matchLabels"));
}

static json_t *reference_to(const char *name)
{
    const char *slash = strchr(name, '/');

    return slash ? json_pack("{s:s, s:s%}", "name", slash + 1, "namespace", name, (size_t)(slash - name))
                 : json_pack("{s:s}", "name", name);
}

/* New references to the first @most of the selector's matches, by name. Those in another region count only if there
 * are no others, and then they get their explanation. */
static json_t *matches(struct walk *w, const struct slot *slot, size_t most)
{
    json_auto_t *traits = traits_for(w, slot), *near = json_array(), *far = json_array();
    const struct selection *selection = selections_get(&w->graph->selections, traits);
    const struct map *nodes = &graph_kind(w->graph, slot->target)->nodes;

    subscribe(w, xstrdup(selection->topic));
    for (size_t i = 0; i < selection->count && json_array_size(near) < most; i++) {
        json_t *found = other_region(w, slot, map_get(nodes, selection->names[i])) ? far : near;

        if (json_array_size(found) < most)
            json_array_append_new(found, reference_to(selection->names[i]));
    }
    return json_array_size(near) ? TAKE(near) : TAKE(far);
}

/* Whether the one target that was chosen before still matches. Then no other object can alter the choice. */
static bool choice_holds(struct walk *w, const struct slot *slot)
{
    const struct node *node = tree_count(slot->refs) ? find_target(w, slot, slot->refs) : NULL;
    json_auto_t *traits = traits_for(w, slot);
    const char *trait;
    json_t *value;

    if (!node || !selections_match(&w->graph->selections, node->name, traits) || other_region(w, slot, node))
        return false;
    json_object_foreach(traits, trait, value)
        subscribe(w, graph_trait_topic(trait, node->name));
    return true;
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
    bool list = slot->field->flags & FIELD_LIST;

    if (!slot->choosing || (slot->always ? !list && choice_holds(w, slot) : all_present(w, slot)))
        return TAKE(stored);
    json_auto_t *found = matches(w, slot, list ? SIZE_MAX : 1);

    return !slot->always && json_array_size(found) < json_array_size(stored) ? TAKE(stored) : TAKE(found);
}

struct choice {
    json_t *value, *ref;
    size_t place;
};

static int by_value(const void *a, const void *b)
{
    const struct choice *x = a, *y = b;
    int order = strcmp(json_string_value(x->value), json_string_value(y->value));

    return order ? order : (x->place > y->place) - (x->place < y->place);
}

/* A list selector's values are sorted and distinct, with its references in the same order. */
static void sort_by_value(json_t *values, json_t *refs)
{
    size_t count = json_array_size(values);
    json_auto_t *old_values = json_copy(values), *old_refs = json_copy(refs);
    AUTO_FREE struct choice *choices = xalloc(count * sizeof(*choices));

    for (size_t i = 0; i < count; i++)
        choices[i] = (struct choice){ json_array_get(old_values, i), json_array_get(old_refs, i), i };
    qsort(choices, count, sizeof(*choices), by_value);
    json_array_clear(values);
    json_array_clear(refs);
    for (size_t i = 0; i < count; i++) {
        if (i && json_equal(choices[i - 1].value, choices[i].value))
            continue;
        json_array_append(values, choices[i].value);
        json_array_append(refs, choices[i].ref);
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
    json_auto_t *distinct = json_object();
    const char *text;
    json_t *value;

    TREE_EACH(value, values)
        json_object_set(distinct, json_string_value(value), value);
    json_array_clear(values);
    json_object_foreach(distinct, text, value)
        json_array_append(values, value);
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

/* Only the planner knows whether there is a resource, and so whether a wait that blocks just a create blocks anything.
 */
static bool is_held_back(const json_t *object)
{
    return text_starts(tree_text(object_condition(object, "Synced"), "message"), UNRESOLVED);
}

/* Objects of one kind may refer to each other, or to themselves. If the create does not take the field, none need wait.
 */
static bool can_defer(const struct walk *w, const struct slot *slot)
{
    return (w->top->flags & FIELD_AFTER_CREATE) && text_equal(slot->target, w->type->id);
}

/* A value is never blanked: a slot that has one keeps it when its target fails. */
static void report(struct walk *w, const struct slot *slot, enum lack lack, const struct error *err)
{
    bool bearable = lack != LACK_SENSE && (slot->optional || (has_full_value(slot) && !slot->always));
    const char *key = bearable ? "waiting" : "error";

    if (lack == LACK_READINESS && w->unready && can_defer(w, slot)) {
        AUTO_FREE char *place = xasprintf("deferred.%s", w->top->name);

        if (!tree_get(w->links, place))
            tree_put(w->links, place, tree_sprintf("spec.%s: %s", slot->path, err->text));
        return;
    }
    if (lack == LACK_READINESS && w->unready && (!bearable || is_held_back(w->object)))
        json_array_append_new(w->awaits, json_string(w->unready->key));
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

    w->unready = NULL;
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

static void visit_slot(struct walk *w, const struct property *field, json_t *block, const char *prefix)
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

static void visit_block(struct walk *w, const struct property *fields, json_t *block, const char *prefix)
{
    FIELD_EACH(field, fields) {
        json_t *value = field->type == FIELD_BLOCK ? tree_get(block, field->name) : NULL, *item;

        if (!strchr(prefix, '.'))
            w->top = field;
        if (field->ref)
            visit_slot(w, field, block, prefix);
        TREE_EACH(item, value) {
            AUTO_FREE char *path = json_is_array(value) ? xasprintf("%s.%s.%zu", prefix, field->name, item_index)
                                                        : xasprintf("%s.%s", prefix, field->name);

            visit_block(w, field->fields, item, path);
        }
    }
}

static void name_cycle(json_t *links, const struct node *node)
{
    const char *key = tree_get(links, "error") ? "error" : "waiting";

    if (node->cycle && tree_get(links, key))
        tree_put(links, key,
                 tree_sprintf("%s; these objects wait for each other in a cycle, so none can become Ready: %s; remove "
                              "one of the references, or give its value directly",
                              tree_text(links, key), json_string_value(node->cycle)));
}

json_t *resolve_links(struct graph *g, struct node *node, json_t *object)
{
    const struct api_type *type = registry_find(node->kind->id);
    json_auto_t *topics = json_object();
    json_auto_t *links = json_pack("{s:{}}", "values");
    json_auto_t *noted = tree_load(object_annotation(object, ANNOTATION_RESOLVED));
    json_auto_t *awaits = json_array();
    struct walk walk = { g, object, links, topics, type, noted, .awaits = awaits };

    g->work += OBJECT_WORK;
    if (!type || !schema_of(type))
        return json_object();
    if (!selector_matches(g->selector, tree_get(object, "metadata.labels"))) {
        graph_subscribe(g, node, NULL);
        graph_await(g, node, NULL);
        return json_pack("{s:b}", "ignored", true);
    }
    /* An object that is being deleted keeps the ties that it had, which order the deletes. */
    if (!node->deleting || !node->topics) {
        visit_block(&walk, schema_of(type)->fields, tree_get(object, "spec.forProvider"), "forProvider");
        visit_block(&walk, schema_of(type)->fields, tree_get(object, "spec.initProvider"), "initProvider");
        graph_subscribe(g, node, topics);
    }
    if (node->deleting)
        return dependants_of(g, node, type);
    graph_await(g, node, awaits);
    name_cycle(links, node);
    return TAKE(links);
}
