#include "common/kinds/diff.h"
#include "common/object.h"
#include "planner/step/wanted.h"

static bool holds_reference(json_t *value)
{
    const char *key;
    json_t *inner;

    json_object_foreach(value, key, inner)
        if (text_ends(key, "Ref") || text_ends(key, "Refs") || text_ends(key, "Selector") || holds_reference(inner))
            return true;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (holds_reference(json_array_get(value, i)))
            return true;
    return false;
}

/* A reference that only a selector put there, and whose selector is gone, is a leftover. */
static bool is_referred(const struct field *field, const json_t *object, const char *section)
{
    const char *stem = text_or(field->ref_name, field->name);
    AUTO_FREE char *refs = xasprintf("%s.%sRef%s", section, stem, field->flags & FIELD_LIST ? "s" : "");
    AUTO_FREE char *selector = xasprintf("%s.%sSelector", section, stem);
    json_t *spec = tree_get(object, "spec");

    return field->ref && (tree_get(spec, selector) || (tree_get(spec, refs) && !object_filled(object, refs)));
}

bool wanted_is_late(const struct field *field, const json_t *object)
{
    json_t *value = tree_get(tree_get(object, "spec.forProvider"), field->name);

    if (!value || text_among(field->name, "region tags"))
        return false;
    AUTO_FREE char *path = xasprintf("forProvider.%s", field->name);

    return object_filled(object, path) && !is_referred(field, object, "forProvider") &&
           !(field->type == FIELD_BLOCK && holds_reference(value));
}

/* A new copy of what a spec can hold of @value, without anything empty; NULL if that leaves nothing. */
static json_t *spec_form(const struct field *field, json_t *value)
{
    json_auto_t *copy = NULL;
    json_t *item;

    if (field->type != FIELD_BLOCK) {
        copy = tree_copy(value);
    } else if (json_is_array(value)) {
        copy = json_array();
        TREE_EACH(item, value)
            json_array_append_new(copy, spec_form(field, item));
    } else {
        copy = json_object();
        FIELD_EACH(inner, field->fields)
            if (!(inner->flags & (FIELD_STATUS | FIELD_VOLATILE | FIELD_REFUSED)) && tree_get(value, inner->name))
                tree_put(copy, inner->name, spec_form(inner, tree_get(value, inner->name)));
    }
    return tree_is_zero(copy) ? NULL : TAKE(copy);
}

static bool group_is_taken(const struct field *member, json_t *spec, const json_t *object, const struct scope *s)
{
    FIELD_EACH(field, s->kind->fields) {
        if (field != member && !(member->group && text_equal(field->group, member->group)))
            continue;
        if (tree_get(tree_get(spec, "forProvider"), field->name) ||
            tree_get(tree_get(spec, "initProvider"), field->name) || is_referred(field, object, "forProvider") ||
            is_referred(field, object, "initProvider"))
            return true;
    }
    return false;
}

void wanted_late_init(struct wanted *w, const json_t *object, const struct scope *s)
{
    json_t *values = tree_get(w->spec, "forProvider");

    FIELD_EACH(field, s->kind->fields) {
        json_t *have = tree_get(s->have, field->name);

        if (!(field->flags & FIELD_LATE_INIT))
            continue;
        /* A value that was copied from an earlier resource, and is not enforced, is copied again. */
        bool outdated = wanted_is_late(field, object) && !tree_get(w->update, field->name) &&
                        !diff_same(field, tree_get(values, field->name), have, s);
        json_t *copy = outdated || !group_is_taken(field, w->spec, object, s) ? spec_form(field, have) : NULL;

        if (copy)
            tree_put(values, field->name, copy);
    }
}
