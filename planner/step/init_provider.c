#include "planner/step/init_provider.h"

#include "common/engine/diff.h"

/* 1 if the items @a and @b have a key in common and differ in none, -1 if they differ in one, and otherwise 0. */
static int compare_keys(const struct field *fields, const json_t *a, const json_t *b)
{
    int found = 0;

    FIELD_EACH(field, fields) {
        json_t *one = tree_get(a, field->name), *other = tree_get(b, field->name);

        if (!(field->flags & FIELD_ITEM_KEY) || !one || !other)
            continue;
        if (!tree_equal(one, other))
            return -1;
        found = 1;
    }
    return found;
}

/* The item among the first @count of @list that @item, at @place in its own list, adds to: by its keys, or else by its
 * place. */
static json_t *counterpart(const struct field *fields, const json_t *list, size_t count, const json_t *item,
                           size_t place)
{
    json_t *aligned = place < count ? json_array_get(list, place) : NULL;
    int fit = aligned ? compare_keys(fields, aligned, item) : -1;

    for (size_t i = 0; fit < 1 && i < count; i++)
        if (compare_keys(fields, json_array_get(list, i), item) > 0)
            return json_array_get(list, i);
    return fit < 0 ? NULL : aligned;
}

static const struct field *fields_of(const struct field *fields, const char *name)
{
    FIELD_EACH(field, fields)
        if (text_equal(field->name, name))
            return field->fields;
    return NULL;
}

void init_provider_merge(const struct field *fields, json_t *top, json_t *under)
{
    size_t count = json_array_size(top);
    const char *key;
    json_t *value;

    json_object_foreach(under, key, value) {
        if (json_object_get(top, key))
            init_provider_merge(fields_of(fields, key), json_object_get(top, key), value);
        else
            json_object_set_new(top, key, tree_copy(value));
    }
    for (size_t i = 0; json_is_array(top) && i < json_array_size(under); i++) {
        json_t *item = json_array_get(under, i), *own = counterpart(fields, top, count, item, i);

        if (own)
            init_provider_merge(fields, own, item);
        else
            json_array_append_new(top, tree_copy(item));
    }
}

void init_provider_prevail(const struct field *fields, json_t *prepared, const json_t *given, const json_t *initial)
{
    FIELD_EACH(field, json_object_size(initial) ? fields : NULL) {
        json_t *own = json_object_get(given, field->name), *first = tree_get(initial, field->name);

        if (first && !own)
            json_object_del(prepared, field->name);
        else if (field_is_opened(field))
            init_provider_prevail(field->fields, tree_get(prepared, field->name), own, first);
    }
}

/* Whether the observed item is the one that @initial made, however it has changed since. */
static bool is_made_from(const struct field *list, json_t *initial, json_t *observed, const struct scope *s)
{
    bool keyed = false;

    FIELD_EACH(field, list->fields) {
        json_t *key = field->flags & FIELD_ITEM_KEY ? tree_get(initial, field->name) : NULL;

        if (key && !diff_same(field, key, tree_get(observed, field->name), s))
            return false;
        keyed = keyed || key;
    }
    return keyed || diff_same_item(list, initial, observed, s);
}

static void tolerate_items(const struct field *field, json_t *want, json_t *initial, json_t *have,
                           const struct scope *s)
{
    size_t asked = json_array_size(want);
    json_t *item, *observed;

    TREE_EACH(item, initial) {
        TREE_EACH(observed, item_index >= asked || field->type == FIELD_BLOCK ? have : NULL) {
            if (field->flags & FIELD_UNORDERED ? !is_made_from(field, item, observed, s) : observed_index != item_index)
                continue;
            if (item_index < asked)
                init_provider_tolerate(field->fields, json_array_get(want, item_index), item, observed, s);
            else
                json_array_append_new(want, tree_copy(observed));
        }
    }
}

void init_provider_tolerate(const struct field *fields, json_t *want, json_t *initial, json_t *have,
                            const struct scope *s)
{
    FIELD_EACH(field, fields) {
        json_t *wanted = tree_get(want, field->name), *first = tree_get(initial, field->name), *value;
        json_t *observed = tree_get(have, field->name);
        const char *key;

        if (!wanted || !observed || tree_equal(wanted, first))
            continue;
        if (json_is_array(wanted)) {
            tolerate_items(field, wanted, first, observed, s);
        } else if (field->type == FIELD_BLOCK) {
            init_provider_tolerate(field->fields, wanted, first, observed, s);
        } else {
            json_object_foreach(first, key, value)
                if (!json_object_get(wanted, key) && json_object_get(observed, key))
                    json_object_set(wanted, key, json_object_get(observed, key));
        }
    }
}
