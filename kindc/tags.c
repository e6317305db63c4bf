#include "kindc/tags.h"

#include "kindc/hooks.h"

/* The parameter under @key, or else the one that is called @usual. Sets @place to it. */
static const char *parameter(const json_t *tags, const char *key, const char *usual, struct place *place)
{
    const char *given = source_text(tags, key);

    if (given && !place_walk(place, given))
        complain(tree_get(tags, key), "the call has no parameter %s", given);
    return json_object_get(tags, key) ? given : place_match(place, usual);
}

/* Tags that are no map are pairs, whose key may come first or second. */
static void put_pair(json_t *table, struct place place)
{
    const char *name;
    json_t *shape;

    json_object_foreach(tree_get(place_item(place), "members"), name, shape)
        if (strcasestr(name, "key") || strcasestr(name, "value"))
            table_text(table, strcasestr(name, "key") ? "key" : "value", name);
}

static void put_call(json_t *table, const struct unit *u, json_t *tags, const char *key, const char *usual)
{
    json_t *call = description_expand(tree_get(tags, key), "call");

    if (!call) {
        complain(tags, "tags need a %s, or a change hook", key);
        return;
    }
    struct operation operation = ops_find(u, call);
    struct place place = ops_place(&operation, "input", call, "shape");
    const char *path = parameter(tags, source_format("%sParam", key), usual, &place);
    json_t *name;

    source_allow(call, OP_KEYS);
    TREE_EACH(name, tree_get(operation.facts, "query"))
        if (!path && strcasecmp(json_string_value(name), usual) == 0)
            path = source_format("?%s", json_string_value(name));
    if (!path && operation.facts)
        complain(call, "%s has no parameter like %s: name it in %sParam", operation.action, usual, key);
    json_object_set_new(table, key, ops_compile(&(struct slots){ u }, call, WITH_THIS | WITH_FIELDS));
    table_text(table, source_format("%s_param", key), path);
    if (path && text_equal(key, "put"))
        put_pair(table, place);
    else if (path && *path != '?' && place_is_structure(place))
        json_object_set_new(table, "drop_pairs", json_true());
}

json_t *tags_compile(const struct unit *u, struct place create)
{
    json_t *tags = tree_get(u->d.top, "tags");
    bool owner_only = source_switch(tags, "ownerOnly", false);

    source_allow(tags, "read from put drop putFirst createParam typeParam putParam dropParam create change searchable "
                       "type refusal ownerOnly");
    if (!tags)
        return NULL;
    json_t *table = json_pack("{s:s}", "$struct", "tagging");

    hooks_take(u, table, "create", tags, "create", "tag_create_hook");
    hooks_take(u, table, "change", tags, "change", "tag_change_hook");
    if (tree_get(tags, "typeParam")) {
        struct place type = create;

        table_text(table, "type_param", parameter(tags, "typeParam", "", &type));
        if (!tree_get(tags, "type"))
            complain(tags, "tags with a typeParam need a type");
    }
    if (source_switch(tags, "putFirst", false))
        json_object_set_new(table, "put_first", json_true());
    if (!tree_get(tags, "create")) {
        table_text(table, "create_param", parameter(tags, "createParam", "tags", &create));
        put_pair(table, tree_get(table, "create_param") ? create : (struct place){ 0 });
    }
    if (!tree_get(tags, "change") && !owner_only) {
        put_call(table, u, tags, "put", "tags");
        put_call(table, u, tags, "drop", "tagKeys");
    }
    table_text(table, "searchable", source_text(tags, "searchable"));
    table_text(table, "type", source_text(tags, "type"));
    table_text(table, "refusal", source_text(tags, "refusal"));
    if (!owner_only)
        return table;
    if (tree_get(tags, "put") || tree_get(tags, "drop") || tree_get(tags, "change") || tree_get(tags, "searchable"))
        complain(tags, "tags that are ownerOnly are neither changed nor searchable");
    if (source_text(tags, "from") && (tree_get(table, "create") || tree_get(table, "create_param")))
        slots_path(&(struct slots){ u }, tree_get(tags, "from"), source_format("raw.%s", source_text(tags, "from")));
    else
        complain(tags, "tags that are ownerOnly need a from, and a create that takes them");
    table_text(table, "held_at", source_text(tags, "from"));
    json_object_set_new(u->kind, "owner_tagging", table);
    return NULL;
}
