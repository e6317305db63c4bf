#include "kindc/reads.h"

#include "kindc/hooks.h"

#define READ_KEYS                                                                                                   \
    OP_KEYS " list paged filter batch most value match each after instead denied if when part where inherits pick " \
            "dispensable errors"
#define LISTING_KEYS "under at only except name add misses"

/* The reply's one member that is no scalar. */
static const char *only_list(struct place reply)
{
    const char *name, *found = NULL;
    json_t *shape;

    json_object_foreach(tree_get(place_item(reply), "members"), name, shape) {
        struct place member = reply;
        const char *path = place_match(&member, name);

        if (!place_is_list(member) && !place_is_structure(member))
            continue;
        if (found)
            return NULL;
        found = path;
    }
    return found;
}

static const char *list_of(const struct operation *operation, const json_t *read, enum read_role role)
{
    bool batched = tree_get(read, "filter") || tree_get(read, "batch");

    if (json_object_get(read, "list") || (role == READ_FURTHER && !batched))
        return source_text(read, "list");
    return only_list(ops_place(operation, "output", NULL, NULL));
}

static void check_path(struct place *place, const json_t *mapping, const char *key, const char *what)
{
    const char *path = source_text(mapping, key);

    if (path && !place_walk(place, path)) {
        complain(json_object_get(mapping, key), "%s has no member %s", what, path);
        place->open = true;
    }
}

static struct place listed_item(const struct operation *operation, const json_t *read, enum read_role role)
{
    struct place item = ops_place(operation, "output", read, "replyHeaders");

    item.open |= tree_true(read, "presign");
    if (tree_get(read, "list"))
        check_path(&item, read, "list", source_format("the reply of %s", operation->action));
    else
        place_walk(&item, list_of(operation, read, role));
    return item;
}

struct place reads_item(const struct unit *u, json_t *read, enum read_role role)
{
    read = description_expand(read, "call");
    struct operation operation = ops_find(u, read);
    struct place item = listed_item(&operation, read, role);
    struct place inherited = item;

    check_path(&inherited, read, "inherits", "an item");
    check_path(&item, read, "part", "an item");
    item.open |= tree_get(read, "pick") || tree_get(read, "inherits") || tree_get(read, "instead.pick");
    return item;
}

static void put_batching(json_t *table, const struct slots *s, const json_t *read, const struct operation *operation,
                         struct place item)
{
    struct place input = ops_place(operation, "input", NULL, NULL);
    const char *usual = tree_text(s->unit->d.top, "identity.at");
    bool batched = tree_get(read, "filter") || tree_get(read, "batch");

    check_path(&input, read, "batch", operation->action);
    check_path(&item, read, "match", "an item");
    table_text(table, "filter", source_text(read, "filter"));
    table_text(table, "batch", source_text(read, "batch"));
    table_text(table, "match", text_or(source_text(read, "match"), batched ? usual : NULL));
    table_text(table, "value", slots_template(s, read, "value"));
    if (batched && !tree_get(table, "match"))
        complain(read, "a read that is batched needs a match, to tell each asker's items");
    if (tree_get(read, "most"))
        json_object_set_new(table, "most", json_integer(tree_int(read, "most")));
}

static void put_errors(json_t *table, const struct slots *s, const json_t *read)
{
    const char *name, *words = NULL;
    json_t *path;

    json_object_foreach(tree_get(read, "errors"), name, path) {
        const char *place = text_or(json_string_value(path), "");

        slots_path(s, path, source_format("have.%s", name));
        slots_path(s, path, source_format("item.%s.ErrorCode", place));
        words = source_format("%s%s%s=%s", text_or(words, ""), words ? " " : "", name, place);
    }
    table_text(table, "errors", words);
}

/* The paths of all the lists in a @reply, as words. */
static const char *lists_in(struct place reply)
{
    json_t *paths = source_keep(json_array()), *shape;
    const char *name;

    json_object_foreach(tree_get(place_item(reply), "members"), name, shape) {
        struct place member = reply;
        const char *path = place_match(&member, name);

        if (place_is_list(member))
            json_array_append_new(paths, json_string(path));
    }
    return source_words(paths);
}

/* A read that takes the whole reply as its item gets every page too, with each of the lists gathered. */
static void put_paging(json_t *table, const json_t *read, const struct operation *operation, const char *list)
{
    const json_t *paging = tree_get(operation->facts, "paging");

    if (!source_switch(read, "paged", true) || !paging)
        return;
    const char *lists = list ? NULL : lists_in(ops_place(operation, "output", NULL, NULL));

    if (!list && !lists)
        complain(read, "%s answers in pages, so this read needs the list that they add to", operation->action);
    table_text(table, "page_in", source_words(tree_get(paging, "in")));
    table_text(table, "page_out", source_words(tree_get(paging, "out")));
    table_text(table, "page_lists", lists);
    table_text(table, "page_more", tree_text(paging, "more"));
}

static void put_inner(json_t *table, const struct slots *s, const json_t *read, const char *key)
{
    json_t *inner = reads_compile(s, tree_get(read, key), READ_FIRST, "");

    table_text(inner, "$struct", "read");
    json_object_set_new(table, key, inner);
}

json_t *reads_compile(const struct slots *s, json_t *read, enum read_role role, const char *more_keys)
{
    read = description_expand(read, "call");
    if (!read)
        return NULL;
    const struct unit *u = s->unit;
    struct operation operation = ops_find(u, read);
    bool batched = tree_get(read, "filter") || tree_get(read, "batch");
    unsigned defaults = (role == READ_SEARCH ? 0 : WITH_GONE | (batched ? 0 : WITH_THIS)) | (batched ? WITH_FIELDS : 0);
    struct place earlier = tree_get(read, "after") ? reads_item(u, tree_get(read, "after"), READ_FIRST) : u->raw;
    const char *list = list_of(&operation, read, role);
    struct slots own = *s;

    source_allow(read, source_format(READ_KEYS " %s", more_keys));
    own.raw = tree_get(read, "after") ? &earlier : s->raw;
    own.item = reads_item(u, read, role);
    json_t *table = json_pack("{s:o, s:s*}", "op", ops_compile(&own, read, defaults), "list", list);

    put_paging(table, read, &operation, list);
    put_batching(table, &own, read, &operation, listed_item(&operation, read, role));
    put_errors(table, &own, read);
    put_inner(table, s, read, "after");
    put_inner(table, s, read, "instead");
    if (source_text(read, "each"))
        slots_path(s, tree_get(read, "each"), source_format("raw.%s", source_text(read, "each")));
    table_text(table, "each", source_text(read, "each"));
    table_text(table, "denied", ops_codes(&operation, read, "denied"));
    table_text(table, "condition", slots_condition(&own, read, "if"));
    table_text(table, "part", source_text(read, "part"));
    table_text(table, "inherits", source_text(read, "inherits"));
    table_text(table, "where", slots_condition(&own, read, "where"));
    hooks_take(u, table, "when", read, "when", "scope_test");
    hooks_take(u, table, "pick", read, "pick", "pick_hook");
    json_object_set_new(table, "dispensable", json_boolean(source_switch(read, "dispensable", false)));
    return table;
}

json_t *reads_further(const struct slots *s, json_t *reads)
{
    json_t *tables = json_array(), *read;
    const char *name;

    json_object_foreach(reads, name, read) {
        json_t *table = reads_compile(s, read, READ_FURTHER, "as");

        table_text(table, "as", text_or(source_text(read, "as"), name));
        json_array_append_new(tables, table);
    }
    return tables;
}

/* The keys are the words of common/engine/listing.h. */
static json_t *compile_exceptions(const struct slots *s, json_t *except)
{
    json_t *exceptions = json_array(), *condition;
    const char *reason;

    source_allow(except, "aws service foreign ended inline unserved");
    json_object_foreach(except, reason, condition)
        if (source_text(except, reason))
            json_array_append_new(exceptions, json_pack("{s:s, s:s*}", "reason", reason, "condition",
                                                        slots_condition(s, except, reason)));
    return exceptions;
}

json_t *reads_listing(const struct unit *u, json_t *listing)
{
    listing = description_expand(listing, "call");
    if (!listing)
        return NULL;
    json_t *table = json_object(), *parent = tree_get(listing, "under");
    json_t *first = description_expand(tree_get(u->d.top, "read"), "call");
    struct slots s = { u, .parent = parent != NULL };
    json_t *read = tree_get(listing, "call") ? listing : first;
    struct operation operation = ops_find(u, read);

    if (tree_get(listing, "call"))
        json_object_set_new(table, "read", reads_compile(&s, listing, READ_SEARCH, LISTING_KEYS));
    else
        source_allow(listing, LISTING_KEYS);
    if (tree_get(listing, "where"))
        complain(tree_get(listing, "where"), "an import chooses its items with only, not where");
    /* Only a hook that is given no list, and makes up the names to look under, can do without the other pages. */
    if (json_is_false(tree_get(read, "paged")) && !(tree_get(listing, "add") && source_denies(listing, "list")))
        complain(listing, "an import reads every page, so its read cannot have paged: false");
    s.item = listed_item(&operation, read, READ_SEARCH);
    check_path(&s.item, listing, "at", "an item");
    s.item.open |= !tree_get(listing, "at");
    table_text(table, "path", source_text(listing, "at"));
    table_text(table, "condition", slots_condition(&s, listing, "only"));
    table_array(table, "except", "exception", compile_exceptions(&s, tree_get(listing, "except")));
    table_text(table, "name", slots_template(&s, listing, "name"));
    table_text(table, "misses", source_text(listing, "misses"));
    hooks_take(u, table, "add", listing, "add", "listing_hook");
    if (json_is_object(parent))
        json_object_set_new(table, "parent",
                            json_pack("{s:s, s:O, s:o}", "$struct", "kind", "service", u->d.model->table, "listing",
                                      reads_listing(u, parent)));
    else if (parent)
        json_object_set(table, "$parent", parent);
    return table;
}

json_t *reads_states(const struct unit *u, json_t *states, const struct place *item)
{
    static const char *const paths[] = { "at", "reason", "detail" };
    static const char *const sets[] = { "busy", "failed", "deleting", "gone", "unready" };
    struct slots s = { u, .raw = item };

    source_allow(states, "at reason detail busy failed deleting gone unready");
    if (!states)
        return NULL;
    json_t *table = json_object();

    for (size_t i = 0; i < ARRAY_LEN(paths); i++) {
        const char *path = source_text(states, paths[i]);

        if (path)
            slots_path(&s, tree_get(states, paths[i]), source_format("raw.%s", path));
        table_text(table, i ? paths[i] : "path", path);
    }
    for (size_t i = 0; i < ARRAY_LEN(sets); i++)
        table_text(table, sets[i], source_words(tree_get(states, sets[i])));
    return table;
}
