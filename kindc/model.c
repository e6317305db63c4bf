#include "kindc/model.h"

#include "common/util/map.h"

#include <ctype.h>
#include <strings.h>

static const char *root_folder = ".";

void model_set_root(const char *root)
{
    root_folder = root;
}

const char *model_root(void)
{
    return root_folder;
}

json_t *model_facts(const char *name)
{
    static struct map loaded;

    if (!map_get(&loaded, name)) {
        json_t *facts = source_keep(json_load_file(source_format("%s/api/%s", root_folder, name), 0, NULL));

        if (facts)
            map_put(&loaded, name, facts);
    }
    return map_get(&loaded, name);
}

static bool is_camel(const json_t *facts)
{
    long balance = 0;
    const char *action, *name;
    json_t *operation, *shape;

    json_object_foreach(tree_get(facts, "operations"), action, operation) {
        json_t *input = json_object_get(tree_get(facts, "shapes"), text_or(tree_text(operation, "input"), ""));

        json_object_foreach(tree_get(input, "members"), name, shape)
            balance += islower((unsigned char)*name) ? 1 : -1;
    }
    return balance > 0;
}

/* Each item of @list is a code, or a mapping of one code to words of its message. */
static json_t *build_refusals(json_t *list)
{
    json_auto_t *refusals = json_array();
    json_t *item;

    if (list && !json_is_array(list))
        complain(list, "transient must be a list");
    TREE_EACH(item, list) {
        const char *code = json_object_size(item) == 1 ? json_object_iter_key(json_object_iter(item)) : NULL;
        const char *words = code ? json_string_value(json_object_get(item, code)) : NULL;

        if (words || json_is_string(item))
            json_array_append_new(
                refusals, json_pack("{s:s, s:s*}", "code", words ? code : json_string_value(item), "words", words));
        else
            complain(item, "a transient error is CODE, or CODE: words of its message");
    }
    return json_array_size(refusals) ? json_pack("{s:s, s:O}", "$array", "refusal", "$items", refusals) : NULL;
}

static json_t *build_table(const struct model *m)
{
    const json_t *facts = tree_get(m->facts, "service");
    const char *json = tree_text(facts, "json");

    return json_pack("{s:s, s:s, s:s*, s:s*, s:s*, s:s*, s:s*, s:b, s:b, s:o*}", "$struct", "service", "name",
                     text_or(source_text(m->settings, "api"), m->folder), "protocol", tree_text(facts, "protocol"),
                     "version", tree_text(facts, "version"), "json", text_equal(json, "1.1") ? NULL : json, "signing",
                     tree_text(facts, "signing"), "region", source_text(m->settings, "region"), "global",
                     source_switch(m->settings, "global", false), "caseless",
                     source_switch(m->settings, "caseless", false), "transient",
                     build_refusals(tree_get(m->settings, "transient")));
}

const struct model *model_of(const char *folder)
{
    static struct map models;
    struct model *m = map_get(&models, folder);
    json_t *settings = source_load(source_format("%s/kinds/%s/service.yaml", root_folder, folder));

    if (m || !settings)
        return m;
    m = xalloc(sizeof(*m));
    map_put(&models, folder, m);
    *m = (struct model){ source_format("%s", folder), settings, model_facts(source_format("aws/%s.json", folder)) };
    source_allow(
        settings,
        "api borrows global caseless region iam iamNames iamByMethod errors transient this with bucket hostPrefix");
    if (!m->facts)
        complain(settings, "api/aws/%s.json is missing or malformed: run `make facts`", folder);
    m->table = source_keep(build_table(m));
    m->camel = is_camel(m->facts);
    return m;
}

static json_t *shape_at(struct place place)
{
    return place.shape ? json_object_get(tree_get(place.model->facts, "shapes"), place.shape) : NULL;
}

bool place_is_list(struct place place)
{
    return tree_get(shape_at(place), "list") != NULL;
}

static struct place within_lists(struct place place)
{
    while (place_is_list(place))
        place.shape = tree_text(shape_at(place), "list");
    return place;
}

json_t *place_item(struct place place)
{
    return shape_at(within_lists(place));
}

bool place_is_text(struct place place)
{
    return text_equal(within_lists(place).shape, "string");
}

bool place_is_structure(struct place place)
{
    return tree_get(place_item(place), "members") != NULL;
}

bool place_is_counted(struct place place)
{
    return tree_get(shape_at(place), "members.Quantity") && tree_get(shape_at(place), "members.Items");
}

/* The shape of the member or key @name, or NULL. */
static const char *step(struct place place, const char *name)
{
    json_t *shape = place_item(place);

    if (text_equal(within_lists(place).shape, "document"))
        return "document";
    if (text_equal(place.shape, "raw"))
        return text_equal(name, "Body") ? "string" : NULL;
    if (tree_get(shape, "map"))
        return tree_text(shape, "map");
    return json_string_value(json_object_get(tree_get(shape, "members"), name));
}

bool place_walk(struct place *place, const char *path)
{
    json_auto_t *names = tree_split(path, ".");
    json_t *name;

    TREE_EACH(name, names) {
        const char *text = json_string_value(name);
        bool number = !text[strspn(text, "0123456789")];

        place->shape = number && place_is_list(*place) ? tree_text(shape_at(*place), "list") : step(*place, text);
    }
    return place->shape || place->open;
}

static bool is_spelled(const char *member, const char *name, const char *ending)
{
    size_t length = strlen(name);

    return member && strncasecmp(member, name, length) == 0 && strcasecmp(member + length, ending) == 0;
}

static const char *match_member(struct place place, const char *name)
{
    static const char *const endings[] = { "", "s", "List", "Set" };
    json_t *shape = place_item(place), *inner;
    const char *singular = text_ends(name, "s") ? source_format("%.*s", (int)strlen(name) - 1, name) : NULL, *wire;

    if (step(place, name))
        return name;
    for (size_t i = 0; i < ARRAY_LEN(endings); i++) {
        json_object_foreach(tree_get(shape, "members"), wire, inner) {
            const char *own = json_string_value(json_object_get(tree_get(shape, "names"), wire));

            if (is_spelled(wire, name, endings[i]) || is_spelled(own, name, endings[i]) ||
                (i > 1 && singular && is_spelled(wire, singular, endings[i])))
                return wire;
        }
    }
    return NULL;
}

const char *place_match(struct place *place, const char *names)
{
    json_auto_t *parts = tree_split(names, ".");
    struct place at = *place;
    const char *path = NULL;
    json_t *part;

    TREE_EACH(part, parts) {
        const char *wire = match_member(at, json_string_value(part));

        if (!wire)
            return NULL;
        do {
            at.shape = step(at, wire);
            path = source_format("%s%s%s", text_or(path, ""), path ? "." : "", wire);
            wire = json_object_iter_key(json_object_iter(tree_get(shape_at(at), "members")));
        } while (tree_true(shape_at(at), "wraps"));
    }
    *place = at;
    return path;
}

const char *model_usual_name(const struct model *model, const char *name, bool sent)
{
    if (model->camel || (!sent && tree_is(model->facts, "service.protocol", "ec2")))
        return name;
    return source_format("%c%s", toupper((unsigned char)*name), name + 1);
}
