#include "kindc/description.h"

#include "common/util/map.h"

#define SECTIONS                                                                                                    \
    "kind group about is identity this gone create read reads findByKey successor renamed lookups keyAlias import " \
    "states lastUpdate fieldsAt pending operation vanished tags delete update calls checks prepare beforeCreate "   \
    "afterUpdate beforeDelete configuration lock findByTag inForce atOnce "                                         \
    "endpoint connection details variant rights older keyFields namedBy"
#define LISTS                                                                                                    \
    "key needed immutable notAdded afterCreate lateInit notLateInit volatile unreadable local anyRegion parent " \
    "private drastic mayBeEmpty itemKey protects unordered enum whole listOfOne ofNumbers omitZero zeroIsUnset"
#define TRAITS                                                                                                   \
    LISTS " like type only in required unset oneOf under member where wrap send sendUpdate from text otherwise " \
          "cleared initial choices ignoredIf ref refName refValue read write normal same format fixed leftover " \
          "leftoverIf generated patch asJson"

enum { DEEPEST_LIKE = 8 };

/* By its place in memory, each node of a fragment that names a field; and those that some kind has. */
static struct map named_in_fragments, found_in_kinds;

struct layer {
    struct description *d;
    json_t *file;
    const char *prefix; /* of the block that it describes */
    int depth;
};

json_t *description_expand(json_t *node, const char *key)
{
    if (json_is_string(node))
        return source_stand_in(json_pack("{s:O}", key, node), node);
    return json_is_null(node) ? NULL : node;
}

/* Mappings merge, and anything else is replaced. Where a call meets a bare action, that changes only its action. */
static json_t *merged(json_t *base, json_t *over)
{
    if ((!json_is_object(base) && !json_is_object(over)) || !base || json_is_null(base) || json_is_null(over))
        return over;
    base = description_expand(base, "call");
    over = description_expand(over, "call");
    if (!json_is_object(base) || !json_is_object(over))
        return over;
    json_t *result = source_stand_in(json_copy(base), over), *value;
    const char *key;

    json_object_foreach(over, key, value)
        json_object_set(result, key, merged(json_object_get(base, key), value));
    return result;
}

/* The traits of the field @name, which @node names, or NULL if the kind has no such field. */
static json_t *traits_of(const struct layer *l, const char *name, json_t *node)
{
    const char *path = source_format("%s%s", l->prefix, name), *key = source_format("%p %s", (void *)node, name);
    bool known = json_object_get(l->d->facts, path);

    if (l->depth || known)
        map_put(known ? &found_in_kinds : &named_in_fragments, key, node);
    else
        complain(node, "upstream's %s has no field %s", l->d->id, path);
    if (known && !json_object_get(l->d->traits, path))
        json_object_set(l->d->traits, path, source_stand_in(json_object(), node));
    return json_object_get(l->d->traits, path);
}

/* Lists may be nested, so that an alias can stand for several fields. */
static void mark(const struct layer *l, json_t *names, const char *trait, json_t *value)
{
    json_t *name;

    TREE_EACH(name, names) {
        if (json_is_array(name))
            mark(l, name, trait, value);
        else if (source_words(name))
            json_object_set(traits_of(l, text_or(json_string_value(name), ""), name), trait, value);
    }
}

/* Each key of @groups is the value of @trait for the fields that it lists. */
static void mark_groups(const struct layer *l, json_t *groups, const char *trait)
{
    const char *key;
    json_t *names;

    json_object_foreach(groups, key, names)
        mark(l, json_is_object(names) ? tree_get(names, "fields") : names, trait,
             source_stand_in(json_string(key), names));
}

static void add_texts(const struct layer *l, json_t *texts, const char *trait)
{
    const char *name;
    json_t *text;

    json_object_foreach(texts, name, text) {
        json_t *traits = traits_of(l, name, text);

        json_object_set(traits, "doc", source_text(texts, name) ? text : NULL);
        json_object_set_new(traits, trait, json_true());
        if (traits)
            json_object_set_new(l->d->order, source_format("%s%s", l->prefix, name), json_true());
    }
}

static void add_layer(const struct layer *l, const char *stem);

static void add_fragments(const struct layer *outer, json_t *names, const char *prefix)
{
    const struct model *model = outer->d->model;
    const char *lender = text_or(source_text(model->settings, "borrows"), model->folder);
    const char *folders[] = { source_format("%s/kinds/%s", model_root(), model->folder),
                              source_format("%s/kinds/%s", model_root(), lender),
                              source_format("%s/kinds", model_root()) };
    json_t *name;

    TREE_EACH(name, source_words(names) ? names : NULL) {
        struct layer inner = { outer->d, NULL, prefix, outer->depth + 1 };
        const char *stem = NULL, *word = text_or(json_string_value(name), "");
        bool is_kind = text_starts(word, source_format("%s/", lender));

        for (size_t i = 0; i < ARRAY_LEN(folders) && (!inner.file || inner.file == outer->file); i++) {
            stem =
                is_kind ? source_format("%s/kinds/%s", model_root(), word) : source_format("%s/_%s", folders[i], word);
            inner.file = source_load(source_format("%s.yaml", stem));
        }
        if (!inner.file)
            complain(name, "there is no fragment %s.yaml", stem);
        else if (inner.depth > DEEPEST_LIKE)
            complain(name, "these fragments are like each other in a circle");
        else
            add_layer(&inner, stem);
    }
}

/* A key of "fields" may name several. One with a type is trimtab's own, unless upstream has it too. */
static void add_fields(const struct layer *l)
{
    const char *names;
    json_t *entry, *name;

    json_object_foreach(tree_get(l->file, "fields"), names, entry) {
        json_auto_t *each = tree_split(names, " ");

        source_allow(entry, TRAITS);
        TREE_EACH(name, each) {
            const char *path = source_format("%s%s", l->prefix, json_string_value(name));

            if (tree_get(entry, "type") && !json_object_get(l->d->facts, path))
                json_object_set_new(l->d->facts, path, json_object());
            add_fragments(l, tree_get(entry, "like"), source_format("%s.", path));
            json_object_update(traits_of(l, json_string_value(name), entry), entry);
        }
    }
}

static void add_sections(const struct layer *l)
{
    const char *key;
    json_t *value;

    json_object_foreach(l->file, key, value) {
        json_t *base = json_object_get(l->d->top, key);

        if (text_among(key, "is rights checks") && json_is_array(base) && json_is_array(value)) {
            json_t *both = source_stand_in(json_copy(base), value);

            json_array_extend(both, value);
            json_object_set(l->d->top, key, both);
        } else if (text_among(key, SECTIONS)) {
            json_object_set(l->d->top, key, merged(base, value));
        } else if (text_among(key, LISTS)) {
            mark(l, value, key, json_true());
        }
    }
}

/* Adds to @paths those of @names, which may be nested, that the kind has. */
static void gather_fields(const struct layer *l, json_t *names, json_t *paths)
{
    json_t *name;

    TREE_EACH(name, names) {
        if (json_is_array(name))
            gather_fields(l, name, paths);
        else if (source_words(name) && traits_of(l, text_or(json_string_value(name), ""), name))
            json_array_append_new(paths, tree_sprintf("%s%s", l->prefix, json_string_value(name)));
    }
}

/* The layers' harms add up, less those that are only about fields which the kind lacks. */
static void add_harms(const struct layer *l, const char *key)
{
    json_t *given = tree_get(l->file, key), *harm;

    if (given && !tree_get(l->d->top, key))
        json_object_set(l->d->top, key, source_stand_in(json_array(), given));
    TREE_EACH(harm, given) {
        json_t *names = tree_get(harm, "fields"), *own = names ? source_stand_in(json_copy(harm), harm) : harm;

        if (names) {
            json_object_set_new(own, "fields", json_array());
            gather_fields(l, names, tree_get(own, "fields"));
        }
        if (!names || json_array_size(tree_get(own, "fields")))
            json_array_append(tree_get(l->d->top, key), own);
    }
}

static void add_layer(const struct layer *l, const char *stem)
{
    source_allow(l->file, SECTIONS " " LISTS " like fields unset oneOf under refused onDelete onChange");
    source_allow(tree_get(l->file, "unset"), "clear aws");
    add_fragments(l, tree_get(l->file, "like"), l->prefix);
    add_fields(l);
    add_sections(l);
    add_harms(l, "onDelete");
    add_harms(l, "onChange");
    mark_groups(l, tree_get(l->file, "unset"), "unset");
    mark_groups(l, tree_get(l->file, "oneOf"), "oneOf");
    mark_groups(l, tree_get(l->file, "under"), "under");
    mark_groups(l, tree_get(l->file, "update"), "update");
    add_texts(l, source_load(source_format("%s.text.yaml", stem)), "described");
    add_texts(l, tree_get(l->file, "refused"), "refused");
}

/* The fields that an id is made of are keys, and every key has the traits of "keyFields" unless it says otherwise. */
static void complete_keys(struct description *d)
{
    json_t *form = tree_is(d->top, "identity.by", "key") ? tree_get(d->top, "identity.form") : NULL, *traits;
    const char *path;

    for (const char *open = json_string_value(form); open && (open = strchr(open, '{')); open++) {
        const char *name = source_format("%.*s", (int)strcspn(open + 1, "}"), open + 1);

        if (!text_among(name, "account region"))
            json_object_set(traits_of(&(struct layer){ d, d->own, "" }, name, form), "key", json_true());
    }
    source_allow(tree_get(d->top, "keyFields"), TRAITS);
    json_object_foreach(d->traits, path, traits)
        if (tree_true(traits, "key"))
            json_object_update_missing(traits, tree_get(d->top, "keyFields"));
}

/* A field that is zeroIsUnset has a check that drops it, before those that are written. */
static void drop_zeros(struct description *d)
{
    json_t *checks = source_stand_in(json_array(), d->own), *each;
    const char *path;

    json_object_foreach(d->traits, path, each) {
        if (!source_switch(each, "zeroIsUnset", false))
            continue;
        json_t *rule = json_pack("{s:s+++, s:s}", "if", "has want.", path, " and not want.", path, "drop", path);

        json_array_append(checks, source_stand_in(rule, each));
    }
    TREE_EACH(each, tree_get(d->top, "checks"))
        json_array_append(checks, each);
    json_object_set(d->top, "checks", checks);
}

bool description_load(struct description *d, const struct model *model, const char *stem)
{
    const char *path = source_format("%s/kinds/%s/%s", model_root(), model->folder, stem), *name;
    json_t *own = source_load(source_format("%s.yaml", path)), *field;
    const char *group = text_or(source_text(own, "group"), source_format("%s.aws.upbound.io", model->folder));

    *d = (struct description){ model, stem, source_format("%s.%s", text_or(source_text(own, "kind"), ""), group), own };
    source_blame(own);
    d->upstream = json_object_get(model_facts(source_format("upstream/%s.json", model->folder)), d->id);
    if (!d->upstream) {
        complain(own, "api/upstream/%s.json lacks the kind %s: correct it, or run `make facts`", model->folder, d->id);
        return false;
    }
    d->top = source_stand_in(json_pack("{s:s}", "group", group), own);
    d->facts = source_keep(json_copy(tree_get(d->upstream, "fields")));
    d->traits = source_keep(json_object());
    d->order = source_keep(json_object());
    json_object_foreach(tree_get(d->upstream, "older"), name, field)
        json_object_set(d->facts, source_format("v1beta1.%s", name), field);
    add_fragments(&(struct layer){ d, own, "" }, source_stand_in(json_string("resource"), own), "");
    add_layer(&(struct layer){ d, own, "" }, path);
    complete_keys(d);
    drop_zeros(d);
    return true;
}

void description_check_fragments(void)
{
    const json_t *node;

    MAP_EACH(node, &named_in_fragments)
        if (!map_get(&found_in_kinds, node_cursor.key))
            complain(node, "no kind that is like this has a field %s", strchr(node_cursor.key, ' ') + 1);
}
