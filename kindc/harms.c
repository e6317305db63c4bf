#include "kindc/harms.h"

#include "kindc/hooks.h"
#include "kindc/slots.h"

#define NO_DATA "noData"

static const char *const effects[][2] = {
    { "destroys", "HARM_DESTROYS" },
    { "restarts", "HARM_RESTARTS" },
    { "rolls", "HARM_ROLLS" },
    { "refused", "HARM_REFUSED" },
};

static bool has_flag(const json_t *table, const char *flag)
{
    return strstr(text_or(tree_text(table, "flags.$c"), ""), flag) != NULL;
}

static bool has_update(const json_t *field)
{
    json_t *inner;

    TREE_EACH(inner, tree_get(field, "fields.$items"))
        if (has_update(inner))
            return true;
    return tree_get(field, "update") != NULL;
}

/* A harm of a field that no difference can name would never be told. */
static void check_field(const struct unit *u, const json_t *harm, const char *path)
{
    json_auto_t *names = tree_split(path, ".");
    const json_t *field = u->kind;
    bool updated = false, fixed = false;
    json_t *name;

    TREE_EACH(name, names) {
        updated = updated || tree_get(field, "update");
        field = tree_find(tree_get(field, "fields.$items"), "name", json_string_value(name));
        fixed = fixed || has_flag(field, "FIELD_IMMUTABLE") || has_flag(field, "FIELD_LOCAL");
    }
    if (fixed || !(updated || has_update(field)))
        complain(harm, "no update changes %s, so it cannot be in onChange", path);
    else if (strchr(path, '.') && !tree_get(field, "full_name"))
        complain(harm, "%s is compared only as a part of the field around it, so name that", path);
    else if (tree_get(harm, "each") && (!has_flag(field, "FIELD_LIST") || has_flag(field, "FIELD_PRIVATE")))
        complain(harm, "each is for a list that is not private, which %s is not", path);
}

/* Only an item is redacted before it is quoted. */
static const char *compile_sentence(const struct slots *s, const json_t *harm, const char *key)
{
    const char *text = slots_template(s, harm, key);

    if (text_empty(text) || text_ends(text, "."))
        complain(harm, "%s takes a sentence, with no full stop", key);
    for (const char *open = text; open && (open = strchr(open, '{')); open++)
        if (!text_starts(open, "{item.") || open[strcspn(open, "|}")] == '|')
            complain(harm, "a sentence can quote only a member of {item}, since other values may be private");
    return text;
}

static json_t *compile_harm(const struct unit *u, json_t *harm, bool change)
{
    const struct slots s = { u, .change = change, .item.open = change && tree_get(harm, "each") };
    json_t *table = json_object();
    size_t i = 0;

    while (i < ARRAY_LEN(effects) && !tree_get(harm, effects[i][0]))
        i++;
    if (i == ARRAY_LEN(effects)) {
        complain(harm, "a harm needs one of: destroys restarts rolls refused");
        return table;
    }
    source_allow(harm, source_format("if when %s%s", effects[i][0], change ? " fields each window" : ""));
    table_constant(table, "effect", effects[i][1]);
    table_text(table, "text", compile_sentence(&s, harm, effects[i][0]));
    table_text(table, "condition", slots_condition(&s, harm, "if"));
    hooks_take(u, table, "when", harm, "when", "scope_test");
    return table;
}

static json_t *compile_change(const struct unit *u, json_t *harm)
{
    json_t *table = compile_harm(u, harm, true), *fields = tree_get(harm, "fields"), *path;
    const char *each = source_text(harm, "each");

    TREE_EACH(path, fields)
        check_field(u, harm, json_string_value(path));
    table_text(table, "fields", source_words(fields));
    table_text(table, "each", each);
    json_object_set_new(table, "window", json_boolean(source_switch(harm, "window", false)));
    if (!fields && (each || (!tree_get(harm, "if") && !tree_get(harm, "when"))))
        complain(harm, "this harm needs the fields whose change does it");
    if (each && !text_among(each, "old new added removed"))
        complain(harm, "each is one of: old new added removed");
    if (tree_true(table, "window") && !tree_get(u->kind, "at_once"))
        complain(harm, "window needs the kind to have an atOnce");
    return table;
}

static json_t *compile_delete(const struct unit *u)
{
    bool deletes = tree_get(u->kind, "delete") || tree_get(u->kind, "before_delete");
    bool exempt = has_flag(u->kind, "KIND_DISPOSABLE") || has_flag(u->kind, "KIND_SETTING");
    bool destroys = false, denies = false;
    json_t *tables = json_array(), *given = tree_get(u->d.top, "onDelete"), *harm;

    TREE_EACH(harm, given) {
        denies = denies || tree_is(harm, "", NO_DATA);
        destroys = destroys || tree_get(harm, "destroys");
        if (!tree_is(harm, "", NO_DATA))
            json_array_append_new(tables, compile_harm(u, harm, false));
    }
    if (given && !deletes)
        complain(given, "this kind's delete only lets go, so it has no onDelete");
    else if (destroys && denies)
        complain(given, "onDelete has both " NO_DATA " and what it destroys");
    else if (deletes && !exempt && !destroys && !denies)
        complain(u->d.own, "say what data a delete destroys: onDelete needs a destroys, or " NO_DATA);
    return tables;
}

void harms_compile(struct unit *u)
{
    json_t *changes = json_array(), *harm;

    table_text(u->kind, "at_once", slots_condition(&(struct slots){ u }, u->d.top, "atOnce"));
    TREE_EACH(harm, tree_get(u->d.top, "onChange"))
        json_array_append_new(changes, compile_change(u, harm));
    table_array(u->kind, "on_change", "harm", changes);
    table_array(u->kind, "on_delete", "harm", compile_delete(u));
}
