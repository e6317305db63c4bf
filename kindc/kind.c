#include "kindc/kind.h"

#include "kindc/fields.h"
#include "kindc/harms.h"
#include "kindc/hooks.h"
#include "kindc/identity.h"
#include "kindc/reads.h"
#include "kindc/rules.h"
#include "kindc/tags.h"

#include <ctype.h>

static const char *const qualities[][2] = {
    { "disposable", "KIND_DISPOSABLE" },
    { "coexists", "KIND_COEXISTS" },
    { "checkFirst", "KIND_CHECK_FIRST" },
    { "sparse", "KIND_SPARSE" },
    { "noTagFilter", "KIND_NO_TAG_FILTER" },
    { "steadyId", "KIND_STEADY_ID" },
    { "part", "KIND_PART" },
    { "setting", "KIND_SETTING" },
    { "withinParent", "KIND_WITHIN_PARENT" },
    { "grant", "KIND_GRANT" },
    { "purchase", "KIND_PURCHASE" },
    { "global", "KIND_GLOBAL" },
};

static const char *flags_of(const struct description *d)
{
    size_t versions = json_array_size(tree_get(d->upstream, "versions"));
    bool listed = tree_get(d->upstream, "older");
    const char *flags = NULL, *path;
    json_t *each;

    json_object_foreach(d->facts, path, each)
        listed |= tree_true(each, "one");
    flags_add(&flags, listed, "KIND_LISTED");
    flags_add(&flags, !listed && versions == 2, "KIND_TWO_VERSIONS");
    flags_add(&flags, versions == 1 && tree_is(d->upstream, "versions.0", "v1alpha1"), "KIND_ALPHA");
    flags_add(&flags, versions == 3, "KIND_THREE_VERSIONS");
    flags_add(&flags, text_ends(d->id, ".crossplane.io"), "KIND_CLASSIC");
    if (versions > 2U + listed)
        complain(d->own, "upstream serves this kind in %zu versions, in a way that trimtab cannot convert", versions);
    TREE_EACH(each, tree_get(d->top, "is")) {
        size_t i = 0;

        while (i < ARRAY_LEN(qualities) && !tree_is(each, "", qualities[i][0]))
            i++;
        if (i < ARRAY_LEN(qualities))
            flags_add(&flags, true, qualities[i][1]);
        else
            complain(each, "a kind cannot be \"%s\"", text_or(json_string_value(each), ""));
    }
    return flags;
}

static void note_kept(json_t *kept, json_t *node)
{
    const char *key;
    json_t *value;

    json_object_foreach(node, key, value) {
        if (text_among(key, "keep reveal"))
            json_object_update(kept, value);
        note_kept(kept, value);
    }
    for (size_t i = 0; i < json_array_size(node); i++)
        note_kept(kept, json_array_get(node, i));
}

/* The further reads, with that of the tags among them. */
static json_t *further_reads(const struct unit *u)
{
    json_t *reads = source_keep(json_object());

    json_object_set(reads, "tags", tree_get(u->d.top, "tags.read"));
    json_object_update(reads, tree_get(u->d.top, "reads"));
    return reads;
}

static void add_extras(struct unit *u, json_t *reads)
{
    const char *name;
    json_t *read;

    json_object_foreach(reads, name, read) {
        struct place *place = json_is_null(read) ? NULL : xalloc(sizeof(*place));

        if (!place)
            continue;
        *place = reads_item(u, read, READ_FURTHER);
        free(map_get(&u->extras, name));
        map_put(&u->extras, name, place);
    }
}

static json_t *compile_tag_search(const struct unit *u)
{
    json_t *search = description_expand(tree_get(u->d.top, "findByTag"), "call");

    if (!search)
        return NULL;
    const struct slots s = { u, .item = reads_item(u, search, READ_SEARCH) };
    const char *tags = source_text(search, "tags");
    const char *id = tree_get(search, "at") ? source_text(search, "at") : tree_text(u->d.top, "identity.at");

    if (tags)
        slots_path(&s, tree_get(search, "tags"), source_format("item.%s", tags));
    if (!text_equal(id, ""))
        slots_path(&s, search, source_format("item.%s", text_or(id, "id")));
    return json_pack("{s:o, s:s*, s:s*}", "read", reads_compile(&s, search, READ_SEARCH, "tags at"), "tags", tags,
                     "id_path", id);
}

static bool names_its_resource(const json_t *op)
{
    static const char *const templates[] = { "params", "path", "query", "bucket" };

    for (size_t i = 0; i < ARRAY_LEN(templates); i++)
        if (strchr(text_or(tree_text(op, templates[i]), ""), '{'))
            return true;
    return false;
}

static void compile_reads(struct unit *u)
{
    static const char *const searches[][2] = { { "findByKey", "find_by_key" },
                                               { "successor", "successor" },
                                               { "renamed", "renamed" },
                                               { "keyAlias", "key_alias" } };
    const struct slots s = { u };
    json_t *top = u->d.top, *kind = u->kind, *operation = tree_get(top, "operation"), *lookups = json_array(), *each;

    json_object_set_new(kind, "observe", reads_compile(&s, tree_get(top, "read"), READ_FIRST, ""));
    table_array(kind, "extra_reads", "read", reads_further(&s, further_reads(u)));
    for (size_t i = 0; i < ARRAY_LEN(searches); i++)
        json_object_set_new(kind, searches[i][1], reads_compile(&s, tree_get(top, searches[i][0]), READ_SEARCH, ""));
    TREE_EACH(each, tree_get(top, "lookups"))
        json_array_append_new(lookups, reads_compile(&s, each, READ_SEARCH, ""));
    json_object_set_new(kind, "find_by_tag", compile_tag_search(u));
    table_array(kind, "lookups", "read", lookups);
    json_object_set_new(kind, "listing", reads_listing(u, tree_get(top, "import")));
    if (!tree_get(kind, "listing") && names_its_resource(tree_get(kind, "observe.op")) &&
        !tree_find(tree_get(top, "is"), "", "part") && !text_ends(u->d.id, ".crossplane.io"))
        complain(tree_get(top, "read"),
                 "this read names one resource, so the kind needs an import that lists them all");
    json_object_set_new(kind, "states", reads_states(u, tree_get(top, "states"), NULL));
    json_object_set_new(kind, "last_update", reads_states(u, tree_get(top, "lastUpdate"), NULL));
    source_allow(tree_get(top, "lastUpdate"), "at busy failed reason");
    if (operation) {
        struct place item = reads_item(u, operation, READ_FIRST);

        json_object_set_new(kind, "operation", reads_compile(&s, operation, READ_FIRST, "states"));
        json_object_set_new(kind, "operation_states", reads_states(u, tree_get(operation, "states"), &item));
    }
}

/* Returns where the create takes the fields. */
static struct wiring compile_create(struct unit *u)
{
    const struct slots s = { u };
    json_t *create = description_expand(tree_get(u->d.top, "create"), "call"), *kind = u->kind;
    struct wiring top = { { u->d.model, .open = true }, u->raw, .top = true, .whole_raw = true };

    source_allow(create, OP_KEYS " token taken reads by takesAll");
    table_array(kind, "create_reads", "read", reads_further(&s, tree_get(create, "reads")));
    hooks_take(u, kind, "create_by", create, "by", "create_by_hook");
    if (!tree_get(create, "call")) {
        tree_put_text(kind, "create.new_id", slots_template(&s, create, "id"));
        return top;
    }
    struct operation operation = ops_find(u, create);
    json_t *op = ops_compile(&s, create, WITH_THIS | WITH_FIELDS);
    const char *token = source_text(json_object_get(create, "token") ? create : operation.facts, "token");
    struct place input = top.request = ops_place(&operation, "input", create, "shape");

    if (token && !place_walk(&input, token))
        complain(tree_get(create, "token"), "%s has no parameter %s", operation.action, token);
    top.takes_all = source_switch(create, "takesAll", false);
    json_object_set_new(kind, "create", op);
    table_text(kind, "token", token);
    table_text(kind, "taken", ops_codes(&operation, create, "taken"));
    top.assigned =
        source_format("%s %s %s %s", text_or(tree_text(op, "params"), ""), text_or(tree_text(op, "path"), ""),
                      text_or(tree_text(op, "query"), ""), text_or(tree_text(op, "headers"), ""));
    return top;
}

/* Moves @top into the configuration. A hook of such a create only mends it, so the fields are still checked. */
static void enter_configuration(struct unit *u, struct wiring *top)
{
    const char *path = source_text(u->d.top, "configuration");
    struct place read = u->raw, part = top->request;

    if (!path)
        return;
    if (!place_walk(&read, path) || !place_is_structure(read))
        complain(tree_get(u->d.top, "configuration"), "the read has no structure %s", path);
    table_text(u->kind, "configuration", path);
    part.open = top->request.open = !top->request.shape;
    if (place_walk(&part, path) && part.shape) {
        table_text(u->kind, "create_part", path);
        top->request = part;
    }
}

static bool has_version(json_t *table, const char *parameter)
{
    const char *key;
    json_t *value;
    bool found = tree_get(table, "action") && tree_is(table, "version", parameter);

    json_object_foreach(table, key, value)
        found = found || has_version(value, parameter);
    for (size_t i = 0; i < json_array_size(table); i++)
        found = found || has_version(json_array_get(table, i), parameter);
    return found;
}

static void check_lock(const struct unit *u)
{
    json_t *lock = tree_get(u->d.top, "lock");

    source_allow(lock, "from send stale");
    if (lock && (!source_text(lock, "from") || !source_text(lock, "send") || !tree_get(lock, "stale")))
        complain(lock, "a lock needs a from, a send, and the codes that mean that it is stale");
    else if (lock && !has_version(u->kind, source_text(lock, "send")))
        complain(lock, "no write has the parameter %s", source_text(lock, "send"));
}

/* A name with a capital is the action, unless the entry has a call. Hooks add parameters of their own. */
static json_t *compile_calls(const struct unit *u)
{
    json_t *tables = json_array(), *given;
    const char *name;

    json_object_foreach(tree_get(u->d.top, "calls"), name, given) {
        if (json_is_null(given))
            continue;
        json_t *call = source_stand_in(json_copy(description_expand(given, "call")), given);

        if (isupper((unsigned char)*name) && !tree_get(call, "call"))
            json_object_set(call, "call", source_stand_in(json_string(name), given));
        source_allow(call, OP_KEYS);
        json_t *op = ops_compile(&(struct slots){ u }, call, WITH_THIS | WITH_FIELDS);

        table_text(op, "name", name);
        json_array_append_new(tables, op);
    }
    return tables;
}

static void compile_steps(struct unit *u)
{
    static const char *const lists[][3] = {
        { "checks", "checks", "refuse drop stop" },
        { "beforeCreate", "before_create", "call wait refuse stop hook" },
        { "afterUpdate", "after_update", "call wait refuse stop hook" },
        { "beforeDelete", "before_delete", "call wait release refuse stop hook" },
    };
    static const char *const hooks[][2] = {
        { "variant", "choose_hook" },  { "vanished", "scope_test" },  { "pending", "pending_hook" },
        { "details", "details_hook" }, { "prepare", "prepare_hook" },
    };
    const struct slots s = { u };
    json_t *top = u->d.top, *delete = description_expand(tree_get(top, "delete"), "call");

    source_allow(delete, OP_KEYS);
    if (delete)
        json_object_set_new(u->kind, "delete", ops_compile(&s, delete, WITH_THIS | WITH_GONE));
    table_array(u->kind, "calls", "op", compile_calls(u));
    for (size_t i = 0; i < ARRAY_LEN(lists); i++)
        table_array(u->kind, lists[i][1], "rule", rules_compile(&s, tree_get(top, lists[i][0]), lists[i][2]));
    for (size_t i = 0; i < ARRAY_LEN(hooks); i++)
        hooks_take(u, u->kind, hooks[i][0], top, hooks[i][0], hooks[i][1]);
    hooks_take(u, u->kind, "in_force", top, "inForce", "pending_hook");
    table_text(u->kind, "named_by", slots_template(&s, top, "namedBy"));
    table_text(u->kind, "connection", slots_assignments(&s, tree_get(top, "connection")));
}

/* The tags' place is that of both fields that show them. */
static void place_tags(const struct unit *u)
{
    json_t *from = tree_get(u->d.top, "tags.from");

    json_object_set(json_object_get(u->d.traits, "tags"), "from", from);
    json_object_set(json_object_get(u->d.traits, "tagsAll"), "from", from);
}

/* A kind may be called in one place though the rest of its service is regional. */
static json_t *service_of(const struct description *d)
{
    json_t *endpoint = tree_get(d->top, "endpoint");
    json_t *service = endpoint ? json_copy(d->model->table) : json_incref(d->model->table);

    source_allow(endpoint, "global region");
    json_object_update(service, endpoint);
    return service;
}

void kind_compile(struct unit *u)
{
    const struct description *d = &u->d;
    const json_t *grades = source_load(source_format("%s/kinds/grades.yaml", model_root()));

    u->kind =
        source_keep(json_pack("{s:s, s:s}", "name", tree_text(d->top, "kind"), "group", tree_text(d->top, "group")));
    table_constant(u->kind, "flags", flags_of(d));
    u->schema = source_keep(json_copy(u->kind));
    table_text(u->schema, "doc", source_text(d->top, "about"));
    table_text(u->schema, "service", d->model->folder);
    table_text(u->schema, "grade", source_text(grades, d->id));
    table_text(u->schema, "first_aliases", slots_assignments(&(struct slots){ u }, tree_get(d->top, "older")));
    json_object_set_new(u->kind, "service", service_of(d));
    if (!tree_get(d->top, "about") || !tree_get(d->top, "read")) {
        complain(d->own, "a kind needs %s", tree_get(d->top, "about") ? "a read" : "an about");
        return;
    }
    u->kept = source_keep(json_object());
    note_kept(u->kept, d->top);
    u->raw = reads_item(u, tree_get(d->top, "read"), READ_FIRST);
    add_extras(u, further_reads(u));
    add_extras(u, tree_get(d->top, "create.reads"));
    compile_reads(u);
    if (source_text(d->top, "fieldsAt"))
        slots_path(&(struct slots){ u }, tree_get(d->top, "fieldsAt"),
                   source_format("raw.%s", source_text(d->top, "fieldsAt")));
    struct wiring top = compile_create(u);

    json_object_set_new(u->kind, "tagging", tags_compile(u, top.request));
    enter_configuration(u, &top);
    compile_steps(u);
    identity_compile(u);
    for (void *read = json_object_iter(tree_get(d->top, "create.reads")); read;
         read = json_object_iter_next(tree_get(d->top, "create.reads"), read))
        if (!json_object_get(further_reads(u), json_object_iter_key(read)))
            free(map_remove(&u->extras, json_object_iter_key(read)));
    place_tags(u);
    fields_compile(u, &top, source_keep(rules_updates(u)));
    check_lock(u);
    harms_compile(u);
    map_clear(&u->extras, free);
}

/* What listing a kind takes of its table. */
static json_t *as_parent(const struct unit *child, const json_t *name, const struct unit *units, size_t count,
                         int depth)
{
    static const char *const members[] = { "name",    "service",  "identity", "id_path",
                                           "id_form", "parse_id", "observe",  "within" };
    const char *id = source_format("%s.%s", json_string_value(name), tree_text(child->kind, "group"));

    for (const struct unit *u = units; u < units + count && depth < (int)count; u++) {
        if (!text_equal(u->d.id, id))
            continue;
        json_t *parent =
            json_pack("{s:s, s:o*}", "$struct", "kind", "listing", json_copy(tree_get(u->kind, "listing")));
        const json_t *outer = tree_get(parent, "listing.$parent");

        for (size_t i = 0; i < ARRAY_LEN(members); i++)
            json_object_set(parent, members[i], tree_get(u->kind, members[i]));
        if (outer)
            tree_put(parent, "listing.parent", as_parent(u, outer, units, count, depth + 1));
        return parent;
    }
    complain(name, "%s is no kind to be listed under", id);
    return NULL;
}

/* Only a field that compares KMS keys makes the read of an alias. */
static void gather_rights(json_t *rights, const struct unit *u, json_t *table)
{
    json_auto_t *own = tree_split(tree_text(table, "$rights"), " ");
    const char *key;
    json_t *value;

    TREE_EACH(value, own)
        json_object_set_new(rights, json_string_value(value), json_true());
    if (tree_is(table, "$hook", "same_kms_key"))
        gather_rights(rights, u, tree_get(u->kind, "key_alias"));
    json_object_foreach(table, key, value)
        if (!text_equal(key, "key_alias"))
            gather_rights(rights, u, value);
    for (size_t i = 0; i < json_array_size(table); i++)
        gather_rights(rights, u, json_array_get(table, i));
}

void kind_link(struct unit *u, const struct unit *units, size_t count)
{
    const json_t *parent = tree_get(u->kind, "listing.$parent"), *settings = u->d.model->settings;
    const char *prefix = text_or(source_text(settings, "iam"), tree_text(u->d.model->table, "signing")), *right;
    json_auto_t *rights = json_object(), *more = tree_split(source_words(tree_get(u->d.top, "rights")), " ");
    CLEANUP(buffer_free) struct buffer words = { 0 };
    json_t *each;

    if (parent)
        tree_put(u->kind, "listing.parent", as_parent(u, parent, units, count, 0));
    gather_rights(rights, u, u->kind);
    TREE_EACH(each, more) {
        right = json_string_value(each);
        json_object_set_new(rights, strchr(right, ':') ? right : source_format("%s:%s", prefix, right), json_true());
    }
    json_object_foreach(rights, right, each)
        buffer_printf(&words, "%s%s", words.length ? " " : "", right);
    table_text(u->kind, "rights", words.data);
}
