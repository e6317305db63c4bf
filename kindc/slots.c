#include "kindc/slots.h"

#include "kindc/hooks.h"

#define SCALARS                                                                                                 \
    "homeRegion dnsSuffix lostToken "                                                                           \
    "id region account checkedAccount partition uid shortUid name externalName token now serial since existed " \
    "tagKey tagValue deadline deleting fresh bound"

static const struct place anywhere = { .open = true };

static const char *after_first(const char *path)
{
    return strchr(path, '.') ? strchr(path, '.') + 1 : "";
}

static const char *first_of(const char *path)
{
    return source_format("%.*s", (int)strcspn(path, "."), path);
}

bool slots_walk_raw(const struct unit *u, const char *path, struct place *place)
{
    const struct place *extra = map_get(&u->extras, first_of(path));

    *place = extra ? *extra : u->raw;
    return place_walk(place, extra ? after_first(path) : path);
}

/* Numbers step into lists, and a map has any key. */
static bool is_field(const struct unit *u, const char *path, bool key)
{
    json_auto_t *names = tree_split(path, ".");
    const char *field = NULL;
    json_t *name;

    TREE_EACH(name, names) {
        const char *text = json_string_value(name);

        if (field && tree_is(json_object_get(u->d.facts, field), "type", "map"))
            break;
        if (text[strspn(text, "0123456789")])
            field = source_format("%s%s%s", text_or(field, ""), field ? "." : "", text);
    }
    if (!field || !json_object_get(u->d.facts, field))
        return !field || hooks_mention(u, first_of(path));
    return !key || tree_true(json_object_get(u->d.traits, first_of(path)), "key");
}

static bool leads_somewhere(const struct slots *s, const char *variable, const char *rest, struct place *place)
{
    if (text_among(variable, "want have key"))
        return s->parent || is_field(s->unit, rest, text_equal(variable, "key"));
    if (text_equal(variable, "raw") && !s->raw)
        return slots_walk_raw(s->unit, rest, place);
    if (text_among(variable, "raw reply item")) {
        *place = text_equal(variable, "raw") ? *s->raw : text_equal(variable, "reply") ? s->reply : s->item;
        return place_walk(place, rest);
    }
    if (text_among(variable, "progress revealed"))
        return json_object_get(s->unit->kept, first_of(rest)) || text_starts(rest, "encrypted.") ||
               hooks_mention(s->unit, first_of(rest));
    if (text_among(variable, "field new old added removed"))
        return s->change;
    return text_among(variable, "each sent") || (text_among(variable, SCALARS) && !*rest);
}

struct place slots_path(const struct slots *s, const json_t *node, const char *path)
{
    json_auto_t *paths = tree_split(path, "|");
    struct place place = anywhere;
    json_t *each;

    TREE_EACH(each, paths) {
        const char *text = json_string_value(each);

        if (leads_somewhere(s, first_of(text), after_first(text), &place))
            continue;
        complain(node, "the slot %s can have no value here", text);
        return anywhere;
    }
    return json_array_size(paths) == 1 ? place : anywhere;
}

static void check_template(const struct slots *s, const json_t *node, const char *text)
{
    for (const char *open; text && (open = strchr(text, '{'));) {
        size_t length = strcspn(open + 1, "{}");
        json_auto_t *paths = tree_split(source_format("%.*s", (int)length, open + 1), "|?+");
        json_t *path;

        if (open[1 + length] != '}' || !json_array_size(paths))
            complain(node, "a slot in \"%s\" is empty or lacks its }", text);
        TREE_EACH(path, paths) {
            const char *slot = json_string_value(path), *part = strchr(slot, ':');

            if (part && (strlen(part) != 2 || !strchr("0123456789", part[1])))
                complain(node, "the slot %s needs one digit after its colon", slot);
            slots_path(s, node, source_format("%.*s", (int)strcspn(slot, ":"), slot));
        }
        text = open + 1 + length;
    }
}

const char *slots_template(const struct slots *s, const json_t *mapping, const char *key)
{
    const char *text = source_text(mapping, key);

    check_template(s, json_object_get(mapping, key), text);
    return text;
}

/* Returns the index of the word after the test that starts at @at. */
static size_t check_test(const struct slots *s, const json_t *node, json_t *words, size_t at)
{
    at += tree_is(json_array_get(words, at), "", "not");
    bool presence = tree_is(json_array_get(words, at), "", "has");
    const char *path = json_string_value(json_array_get(words, at + presence));
    const char *sign = json_string_value(json_array_get(words, at + 1));
    const char *other = json_string_value(json_array_get(words, at + 2));

    if (!path)
        return at + 2;
    struct place place = slots_path(s, node, path + (*path == '#' && !presence));

    /* The engine takes "false" in a reply for XML's switch. Where the model says that it is text, it may be a name. */
    if (!presence && *path != '#' && !text_among(sign, "= < >") && place_is_text(place))
        json_array_set_new(words, at, tree_sprintf("#%s > 0", path));
    if (presence || !text_among(sign, "= < >"))
        return at + 1 + presence;
    check_template(s, node, other);
    return at + 3;
}

const char *slots_condition(const struct slots *s, const json_t *mapping, const char *key)
{
    const json_t *node = json_object_get(mapping, key);
    json_t *words = source_keep(tree_split(source_text(mapping, key), " \n"));

    if (!json_is_string(node))
        return NULL;
    size_t at = check_test(s, node, words, 0);

    while (text_among(json_string_value(json_array_get(words, at)), "and or"))
        at = check_test(s, node, words, at + 1);
    if (at != json_array_size(words))
        complain(node, "a condition is tests joined by \"and\" and \"or\", each [not] PATH, [not] has PATH or "
                       "[not] PATH =|<|> VALUE");
    return source_words(words);
}

const char *slots_assign(const struct slots *s, const char *earlier, const char *name, const json_t *value)
{
    const char *text = json_string_value(value);
    AUTO_FREE char *literal = text_empty(text) ? tree_dump(value) : NULL;
    json_t *item;

    if (json_array_size(value)) {
        TREE_EACH(item, value)
            earlier = slots_assign(s, earlier, source_format("%s.%zu", name, item_index), item);
        return earlier;
    }
    if (strchr(literal ? literal : text, '&'))
        complain(value, "a value cannot hold &");
    check_template(s, value, text);
    return source_format("%s%s%s%s=%s", text_or(earlier, ""), earlier ? "&" : "", name, literal ? ":" : "",
                         literal ? literal : text);
}

const char *slots_assignments(const struct slots *s, json_t *mapping)
{
    const char *assignments = NULL, *name;
    json_t *value;

    if (mapping && !json_is_object(mapping))
        complain(mapping, "this must be a mapping of names to values");
    json_object_foreach(mapping, name, value)
        if (!json_is_null(value))
            assignments = slots_assign(s, assignments, name, value);
    return assignments;
}
