#include "planner/step/removals.h"

#include "common/engine/unset.h"
#include "planner/step/provenance.h"

enum { LABEL_DIGITS = 8 };

/* One block, as each source has it. */
struct place {
    const struct field *fields;
    struct heritage heritage;
    const char *path; /* under spec */
    const char *top;  /* the top-level field that it is in, or NULL */
    json_t *spec, *initial, *values;
    const json_t *set;
};

struct walk {
    struct removals *r;
    const json_t *object;
};

typedef json_t *visitor(const struct walk *w, const struct place *at);

static bool is_set(const json_t *entry)
{
    return json_is_object(entry) || json_integer_value(entry);
}

/* Tags are a map in the wanted values, also where the spec has a list. */
static bool has_fields(const struct field *field, const struct place *at)
{
    return field->type == FIELD_BLOCK && (at->top || !text_equal(field->name, "tags"));
}

/* What tells @item from the others of its list: its keys, and which it is of those that have the same. */
static char *label_of(const struct field *list, const json_t *item, json_t *counts)
{
    json_auto_t *keys = json_array();

    FIELD_EACH(field, list->fields)
        if (field->flags & FIELD_ITEM_KEY)
            json_array_append(keys, tree_get(item, field->name));
    struct digest digest = tree_digest(keys);
    long long earlier = json_integer_value(json_object_get(counts, digest.text));

    json_object_set_new(counts, digest.text, json_integer(earlier + 1));
    return xasprintf("%.*s%lld", json_array_size(keys) ? LABEL_DIGITS : 0, digest.text, earlier);
}

/* Visits the block @field of @at, or each of its items, and returns a new object of what the visits give. */
static json_t *descend(const struct walk *w, const struct place *at, const struct field *field, visitor *visit)
{
    AUTO_FREE char *path = xasprintf("%s.%s", at->path, field->name);
    const struct place block = { field->fields,
                                 unset_within(field, unset_inherit(field, at->heritage)),
                                 path,
                                 text_or(at->top, field->name),
                                 tree_get(at->spec, field->name),
                                 tree_get(at->initial, field->name),
                                 tree_get(at->values, field->name),
                                 tree_get(at->set, field->name) };

    if (!json_is_array(block.spec))
        return visit(w, &block);
    json_auto_t *counts = json_object();
    json_t *found = json_object(), *item;

    TREE_EACH(item, block.spec) {
        AUTO_FREE char *label = label_of(field, item, counts), *inner = xasprintf("%s.%zu", path, item_index);
        struct place one = block;

        one.path = inner;
        one.spec = item;
        one.initial = tree_item(block.initial, item_index);
        one.values = tree_item(block.values, item_index);
        one.set = json_object_get(block.set, label);
        json_auto_t *result = visit(w, &one);

        if (json_object_size(result))
            json_object_set(found, label, result);
    }
    return found;
}

static struct place top_of(const struct removal_sources *from, json_t *values)
{
    return (struct place){ .fields = from->kind->fields,
                           .path = "forProvider",
                           .spec = tree_get(from->spec, "forProvider"),
                           .initial = tree_get(from->spec, "initProvider"),
                           .values = values,
                           .set = from->set };
}

/* Without a value that is always needed no call could be made, and losing a drastic one would act on a guess. */
static bool outlives_reference(const struct field *field)
{
    return ((field->flags & (FIELD_NEEDED | FIELD_REQUIRED)) && !field->group) || (field->flags & FIELD_DRASTIC);
}

/* Whoever edits a list without a merge key writes all of it, so nothing in it is left over. */
static bool is_atomic(const struct field *field)
{
    FIELD_EACH(inner, field->fields)
        if (inner->flags & FIELD_MERGE_KEY)
            return false;
    return field->flags & FIELD_LIST;
}

/* To write a resolved value into a list is to take the whole list from its author, whose next apply then cannot remove
 * it. So such a block gives way to what the spec asks for in its place, as does a leftover value within a block. */
static bool is_superseded(const struct walk *w, const struct place *at, const struct field *field)
{
    json_t *value = tree_get(at->spec, field->name);

    if (!value || (field->type != FIELD_BLOCK && !at->top) || !provenance_is_filled(w->object, at->path, field->name))
        return false;
    if (field->type != FIELD_BLOCK)
        return !provenance_is_referred(field, w->object, at->path) && field_is_leftover(field, value, at->spec);
    const struct field *rival = field_rival(at->fields, field, at->spec);

    if (rival)
        return provenance_is_referred(rival, w->object, at->path) ||
               !provenance_is_filled(w->object, at->path, rival->name);
    return at->top && field_is_leftover(field, value, at->spec);
}

static json_t *withdraw(const struct walk *w, const struct place *at)
{
    FIELD_EACH(field, at->fields) {
        if (!tree_get(at->spec, field->name))
            continue;
        bool was_set = is_set(tree_get(at->set, field->name));

        if (is_superseded(w, at, field) ||
            (was_set && !outlives_reference(field) && provenance_is_unasked(field, w->object, at->path))) {
            AUTO_FREE char *refs = provenance_refs_name(field);

            json_object_del(at->spec, field->name);
            json_object_del(at->spec, refs);
            json_object_set_new(w->r->left, text_or(at->top, field->name), json_true());
        } else if (has_fields(field, at) && !is_atomic(field)) {
            json_decref(descend(w, at, field, withdraw));
        }
    }
    return NULL;
}

void removals_withdraw(struct removals *r, const struct removal_sources *from)
{
    struct place top = top_of(from, NULL);

    *r = (struct removals){ .cleared = json_object(), .held = json_object(), .left = json_object() };
    withdraw(&(struct walk){ r, from->object }, &top);
}

static json_t *state(const struct walk *w, const struct place *at)
{
    json_t *stated = json_object();

    FIELD_EACH(field, at->fields) {
        bool valued = tree_get(at->values, field->name) != NULL;

        if ((field->flags & (FIELD_STATUS | FIELD_LOCAL | FIELD_REFUSED)) || field->type == FIELD_SECRET ||
            !(valued || field->ref))
            continue;
        bool referred = provenance_is_referred(field, w->object, at->path);
        /* A value that has outlived its reference is still the user's to remove. */
        bool kept = outlives_reference(field) && is_set(tree_get(at->set, field->name));

        if (!referred &&
            (!valued || (!kept && !at->heritage.whole && provenance_is_unasked(field, w->object, at->path))))
            continue;
        json_auto_t *entry = has_fields(field, at) ? descend(w, at, field, state) : json_integer(1);
        bool clears = unset_inherit(field, at->heritage).unset == UNSET_CLEAR;

        if ((clears && (unset_applies(field) || !at->heritage.whole)) || json_object_size(entry) ||
            (!at->top && (field->flags & FIELD_LATE_INIT) && unset_applies(field)) ||
            (referred && !outlives_reference(field)))
            json_object_set(stated, field->name, entry);
    }
    return stated;
}

void removals_state(struct removals *r, const struct removal_sources *from, json_t *values)
{
    struct place top = top_of(from, values);

    r->stated = state(&(struct walk){ r, from->object }, &top);
}

/* The new cleared value of a field that had @entry. A block that is compared field by field clears those that it had.
 */
static json_t *cleared_value(const struct field *field, const json_t *entry, struct heritage own)
{
    if (field->cleared || !field_is_opened(field))
        return text_equal(field->name, "tags") ? json_object() : unset_cleared(field);
    json_t *block = json_object();

    FIELD_EACH(inner, field->fields) {
        struct heritage its = unset_inherit(inner, own);

        if (its.unset == UNSET_CLEAR && is_set(tree_get(entry, inner->name)))
            tree_put(block, inner->name, cleared_value(inner, tree_get(entry, inner->name), its));
    }
    return block;
}

static void clear_field(const struct walk *w, const struct place *at, const struct field *field, struct heritage own)
{
    if (own.whole) {
        json_object_set_new(at->values, field->name, json_null());
        return;
    }
    AUTO_FREE char *full = xasprintf("%s.%s", at->path, field->name);
    const char *path = strchr(full, '.') + 1;

    tree_put(at->values, field->name, cleared_value(field, tree_get(at->set, field->name), own));
    json_object_set_new(w->r->cleared, path, json_true());
    if (tree_get(at->spec, field->name) && (field_is_opened(field) || unset_is_drastic(field, own)))
        json_object_set_new(w->r->held, path, json_true());
}

static json_t *clear(const struct walk *w, const struct place *at)
{
    FIELD_EACH(field, at->fields) {
        struct heritage own = unset_inherit(field, at->heritage);

        if (!is_set(tree_get(at->set, field->name)) || !json_is_object(at->values))
            continue;
        if (tree_get(at->values, field->name)) {
            if (has_fields(field, at))
                json_decref(descend(w, at, field, clear));
        } else if (own.unset == UNSET_CLEAR && unset_applies(field) && !tree_get(at->initial, field->name) &&
                   !field_rival(at->fields, field, at->values) && !provenance_is_referred(field, w->object, at->path) &&
                   !provenance_has_reference(field, at->initial)) {
            clear_field(w, at, field, own);
        }
    }
    return NULL;
}

void removals_clear(struct removals *r, const struct removal_sources *from, json_t *values)
{
    struct place top = top_of(from, values);

    clear(&(struct walk){ r, from->object }, &top);
}

void removals_free(struct removals *r)
{
    json_decref(r->stated);
    json_decref(r->cleared);
    json_decref(r->held);
    json_decref(r->left);
}

enum standing { FOLLOWED, DIFFERS, CANNOT_FOLLOW };

static enum standing standing_of(const struct diff *diff, const char *name)
{
    enum standing standing = diff ? FOLLOWED : DIFFERS;

    for (size_t i = 0; diff && i < diff->count; i++) {
        const char *path = diff->changes[i].path;

        if (text_starts(path, name) && strchr(".", path[strlen(name)]) && standing != CANNOT_FOLLOW)
            standing = diff->changes[i].immutable ? CANNOT_FOLLOW : DIFFERS;
    }
    return standing;
}

json_t *removals_record(const struct removals *r, const struct kind *kind, const json_t *set, const struct diff *diff,
                        bool tags_differ)
{
    json_auto_t *record = json_object();

    FIELD_EACH(field, kind->fields) {
        json_t *now = json_object_get(r->stated, field->name), *entry = tree_copy(json_object_get(set, field->name));
        enum standing standing = now || entry ? standing_of(diff, field->name) : CANNOT_FOLLOW;

        if (standing == FOLLOWED &&
            (json_object_get(r->left, field->name) || (tags_differ && text_equal(field->name, "tags"))))
            standing = DIFFERS;
        /* A value that the resource cannot take was never in force, so its removal leaves nothing to clear. */
        if (now && standing == DIFFERS && json_is_object(entry)) {
            json_auto_t *copy = tree_copy(now);

            json_object_update_recursive(entry, copy);
        } else if (standing == FOLLOWED || (now && standing == DIFFERS)) {
            json_decref(entry);
            entry = now || !(field->flags & FIELD_LATE_INIT) ? tree_copy(now) : json_integer(0);
        }
        tree_put(record, field->name, entry);
    }
    return json_object_size(record) ? TAKE(record) : NULL;
}
