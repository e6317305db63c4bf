#include "kindc/fields.h"

#include "kindc/conversions.h"
#include "kindc/hooks.h"
#include "kindc/shapes.h"
#include "kindc/slots.h"

#include <ctype.h>

/* What a field has from the blocks around it. */
struct surroundings {
    const char *prefix;
    struct wiring wiring;
    const char *update;
    bool in_status, in_spec_only; /* only there */
    bool unsent, undecoded, immutable, has_unset;
    bool whole;          /* compared and sent as one value */
    const char *unkeyed; /* an unordered list around it whose items have no itemKey */
    bool older;          /* only v1beta1 has it, so that AWS never sees it */
};

/* One field, and what follows from its facts and traits together. */
struct field {
    struct strand strand;
    const json_t *facts, *traits;
    const char *type;
    bool status, spec_only, required, whole, opened;
    bool engines; /* the region and the tags, which the engine handles by itself */
};

static const char *const plain_flags[] = { "key",     "needed",    "immutable", "notAdded",  "volatile",
                                           "local",   "anyRegion", "parent",    "drastic",   "mayBeEmpty",
                                           "itemKey", "protects",  "refused",   "listOfOne", "ofNumbers" };

static const struct {
    const char *key, *type;
} hooks[] = {
    { "read", "convert_hook" },      { "write", "convert_hook" },  { "normal", "normal_hook" },
    { "same", "same_hook" },         { "format", "format_hook" },  { "fixed", "fixed_hook" },
    { "leftover", "leftover_hook" }, { "generated", "want_test" },
};

static bool is(const struct field *f, const char *trait)
{
    return source_switch(f->traits, trait, false);
}

/* "notAdded" gives "FIELD_NOT_ADDED". */
static const char *constant_of(const char *prefix, const char *word)
{
    CLEANUP(buffer_free) struct buffer name = { 0 };

    for (; *word; word++)
        buffer_printf(&name, "%s%c", isupper((unsigned char)*word) ? "_" : "", toupper((unsigned char)*word));
    return source_format("%s%s", prefix, name.data);
}

static struct field study(const struct unit *u, const char *path, const struct surroundings *around)
{
    const json_t *facts = json_object_get(u->d.facts, path), *traits = json_object_get(u->d.traits, path);
    const char *only = json_object_get(traits, "in") ? source_text(traits, "in") : tree_text(facts, "only");
    struct field f = { .facts = facts,
                       .traits = traits,
                       .type = text_or(source_text(traits, "type"), tree_text(facts, "type")) };
    struct strand *s = &f.strand;

    *s = (struct strand){ path, path + strlen(around->prefix) + (!*around->prefix && *path == '@'), traits,
                          traits ? traits : u->d.own };
    s->list = text_ends(f.type, "[]") || (!tree_get(traits, "type") && tree_true(facts, "list"));
    f.type = source_format("%.*s", (int)strcspn(f.type, "["), f.type);
    if (!text_among(f.type, "string boolean number map block secret") ||
        (only && !text_among(only, "spec status both")))
        complain(s->node, "a type is string, boolean, number, map, block or secret, and \"in\" spec, status or both");
    s->block = text_equal(f.type, "block");
    s->map = text_equal(f.type, "map");
    s->secret = text_equal(f.type, "secret");
    f.status = around->in_status || text_equal(only, "status");
    f.spec_only = around->in_spec_only || text_equal(only, "spec") || s->secret;
    f.required = source_switch(traits, "required",
                               tree_true(facts, "required") && !f.status &&
                                   (!*around->prefix || text_ends(u->d.id, ".crossplane.io")));
    f.whole = s->block && !s->list && (is(&f, "whole") || is(&f, "listOfOne") || is(&f, "mayBeEmpty"));
    f.opened = s->block && !s->list && !f.whole && !is(&f, "refused") && !tree_get(traits, "same");
    f.engines = text_among(path, "region tags");
    s->update = text_or(source_text(traits, "update"), around->update);
    s->sent = !around->unsent && !f.status && !f.engines && !is(&f, "local") && !is(&f, "refused");
    s->received =
        !around->undecoded && !is(&f, "local") && !is(&f, "unreadable") && !s->secret && !tree_get(traits, "text");
    s->unit = !around->whole && !f.opened;
    return f;
}

/* Upstream copies into a spec whatever AWS reports and the spec lacks. */
static bool is_late_initialised(const struct field *f, const struct surroundings *around)
{
    bool usual =
        !*around->prefix && f->strand.sent && !f->spec_only && !f->required && !is(f, "needed") && !is(f, "unreadable");

    return source_switch(f->traits, "lateInit", usual) && !is(f, "notLateInit");
}

static const char *flags_of(const struct field *f, const struct surroundings *around, bool after_create,
                            const json_t *block_facts)
{
    const char *flags = NULL, *unset = source_text(f->traits, "unset");

    flags_add(&flags, f->strand.list, "FIELD_LIST");
    flags_add(&flags, source_switch(f->traits, "unordered", tree_true(f->facts, "set")), "FIELD_UNORDERED");
    flags_add(&flags, tree_true(f->facts, "set"), "FIELD_MERGED");
    flags_add(&flags, tree_true(f->facts, "one"), "FIELD_ONE");
    flags_add(&flags, f->status && !around->in_status, "FIELD_STATUS");
    flags_add(&flags, f->spec_only && !around->in_spec_only, "FIELD_NO_STATUS");
    flags_add(&flags, f->required, "FIELD_REQUIRED");
    flags_add(&flags, f->whole, "FIELD_WHOLE");
    flags_add(&flags, source_switch(f->traits, "afterCreate", after_create), "FIELD_AFTER_CREATE");
    flags_add(&flags, is_late_initialised(f, around), "FIELD_LATE_INIT");
    flags_add(&flags, f->strand.secret || is(f, "unreadable"), "FIELD_UNREADABLE");
    flags_add(&flags, f->strand.secret || is(f, "private"), "FIELD_PRIVATE");
    flags_add(&flags, tree_is(block_facts, "mergeKey", f->strand.name), "FIELD_MERGE_KEY");
    flags_add(&flags, unset != NULL, constant_of("UNSET_", text_or(unset, "-")));
    for (size_t i = 0; i < ARRAY_LEN(plain_flags); i++)
        flags_add(&flags, is(f, plain_flags[i]), constant_of("FIELD_", plain_flags[i]));
    return flags;
}

static void check_shape(const struct field *f, const struct surroundings *around)
{
    const struct strand *s = &f->strand;

    if ((is(f, "whole") && !f->whole) || (is(f, "listOfOne") && !s->block))
        complain(s->node, "the field %s is no block that could be whole or a listOfOne", s->path);
    /* An empty block is what clears any other. */
    if (f->whole && is(f, "mayBeEmpty") && s->unit && tree_is(f->traits, "unset", "clear") &&
        !tree_get(f->traits, "cleared"))
        complain(s->node, "the block %s may be empty, so say what it is when cleared", s->path);
    if (!s->secret || !s->sent)
        return;
    if (s->list && tree_get(f->traits, "generated"))
        complain(s->node, "the field %s is a list of secrets, and so cannot be generated", s->path);
    if (*around->prefix && tree_get(f->traits, "generated"))
        complain(s->node, "the secret %s is in a block, and so cannot be generated", s->path);
    if (around->unkeyed)
        complain(s->node, "the secret %s is in the unordered list %s, so that needs an itemKey", s->path,
                 around->unkeyed);
}

static bool is_unkeyed_set(const struct unit *u, const struct field *f)
{
    const char *prefix = source_format("%s.", f->strand.path), *path;
    json_t *traits;

    json_object_foreach(u->d.traits, path, traits)
        if (tree_true(traits, "itemKey") && text_starts(path, prefix) && !strchr(path + strlen(prefix), '.'))
            return false;
    return f->strand.list && is(f, "unordered");
}

static void check(const struct field *f, const struct surroundings *around)
{
    const struct strand *s = &f->strand;
    bool optional = !f->required && !f->strand.secret && !is(f, "needed") && !is(f, "itemKey");

    if (!f->status && !around->unsent && !tree_get(f->traits, "doc") && !around->whole)
        complain(s->node, "the field %s needs a sentence in the kind's .text.yaml", s->path);
    if (!s->sent || around->older)
        return;
    if (s->unit && !s->update && !around->immutable && !is(f, "immutable") &&
        !tree_is(f->traits, "same", "same_always"))
        complain(s->node, "the field %s has no update, so list it in one or call it immutable", s->path);
    if (optional && !around->has_unset && !tree_get(f->traits, "unset"))
        complain(s->node, "the field %s is optional, so list it under unset: clear or aws", s->path);
}

static void put_reference(json_t *table, const struct field *f)
{
    static const char *const members[][2] = { { "ref", "ref" },
                                              { "refName", "ref_name" },
                                              { "refValue", "ref_value" } };

    for (size_t i = 0; i < ARRAY_LEN(members) && !f->status; i++) {
        const char *key = members[i][0];
        const char *value = source_text(json_object_get(f->traits, key) ? f->traits : f->facts, key);

        if (text_equal(value, "?"))
            complain(f->strand.node, "upstream finds the value for %s by code of its own, so give it a refValue",
                     f->strand.path);
        table_text(table, members[i][1], value);
    }
}

static const char *choices_of(const struct field *f, const struct wiring *own)
{
    const json_t *sent = tree_get(place_item(own->request), "enum"), *got = tree_get(place_item(own->reply), "enum");

    if (!is(f, "enum"))
        return source_words(tree_get(f->traits, "choices"));
    if (!sent && !got)
        complain(f->strand.node, "AWS's model has no values for %s, so give it choices", f->strand.path);
    return source_words(sent ? sent : got);
}

static void put_literal(json_t *table, const struct field *f, const char *key)
{
    AUTO_FREE char *text = tree_get(f->traits, key) ? tree_dump(tree_get(f->traits, key)) : NULL;

    table_text(table, key, text);
}

static void put_shapes(json_t *table, const struct field *f, const struct wiring *own)
{
    if (!is(f, "asJson"))
        return;
    if (!text_equal(f->type, "string") || f->strand.list ||
        (!place_is_list(own->request) && !place_is_structure(own->request))) {
        complain(f->strand.node, "asJson is for text that stands for a list or a structure of a request");
        return;
    }
    json_object_set(table, "shapes", shapes_table(own->request));
}

static void put_behaviour(const struct unit *u, json_t *table, const struct field *f, const struct wiring *own)
{
    const struct slots s = { u };

    table_text(table, "text", slots_template(&s, f->traits, "text"));
    table_text(table, "initial", slots_template(&s, f->traits, "initial"));
    table_text(table, "ignored_if", slots_condition(&s, f->traits, "ignoredIf"));
    table_text(table, "where", slots_condition(&(struct slots){ u, .item = own->reply }, f->traits, "where"));
    table_text(table, "wrap", source_text(f->traits, "wrap"));
    table_text(table, "group", source_text(f->traits, "oneOf"));
    table_text(table, "only", source_words(tree_get(f->traits, "only")));
    if (tree_get(table, "only") && !tree_get(u->d.top, "variant"))
        complain(f->strand.node, "only needs the kind to have a variant");
    put_literal(table, f, "otherwise");
    put_literal(table, f, "cleared");
    put_shapes(table, f, own);
    table_text(table, "leftover_if", slots_condition(&(struct slots){ u, .item.open = true }, f->traits, "leftoverIf"));
    if (text_equal(f->strand.path, "tags") && tree_get(place_item(own->reply), "map"))
        table_text(table, "otherwise", "{}");
    /* A map that AWS gives as pairs is read as tags are. */
    if (f->strand.map && f->strand.received && place_is_list(own->reply))
        json_object_set_new(table, "read", json_pack("{s:s, s:s}", "$hook", "read_tags", "$as", "convert_hook"));
    if (text_equal(f->type, "string") && !f->strand.list)
        conversions_derive(table, &f->strand, own);
    if (is(f, "omitZero"))
        json_object_set_new(table, "write",
                            json_pack("{s:s, s:s}", "$hook", "write_unless_zero", "$as", "convert_hook"));
    for (size_t i = 0; i < ARRAY_LEN(hooks); i++)
        hooks_take(u, table, hooks[i].key, f->traits, hooks[i].key, hooks[i].type);
}

/* The resource is a part of what its first fixed, needed reference names, or else its first needed one. */
static void note_parent(struct unit *u, const struct field *f, const json_t *table)
{
    bool needed = !f->strand.list && (is(f, "key") || is(f, "needed"));
    int64_t weight = is(f, "parent") ? 3 : !needed ? 0 : !f->strand.update || is(f, "immutable") ? 2 : 1;

    if (tree_get(table, "ref") && weight > tree_int(u->schema, "$parent")) {
        tree_put(u->schema, "$parent", json_integer(weight));
        tree_put_text(u->schema, "parent", tree_text(table, "ref"));
    }
}

struct lists {
    json_t *fields, *properties;
};

static struct lists compile_block(struct unit *u, const struct surroundings *around, const json_t *block_facts,
                                  const json_t *updates);

static void compile_field(struct unit *u, const struct field *f, const struct surroundings *around,
                          const json_t *block_facts, const json_t *updates, struct lists *lists)
{
    json_t *table = json_pack("{s:s}", "name", f->strand.name), *wired = source_keep(json_object());
    struct surroundings inner = {
        .prefix = source_format("%s.", f->strand.path),
        .wiring = around->older ? around->wiring : wiring_connect(u, wired, &f->strand, &around->wiring),
        .update = f->strand.update,
        .in_status = f->status,
        .in_spec_only = f->spec_only,
        .unsent = !f->strand.sent,
        .undecoded = !f->strand.received,
        .immutable = around->immutable || is(f, "immutable"),
        .has_unset = around->has_unset || tree_get(f->traits, "unset"),
        .whole = around->whole || !f->opened,
        .unkeyed = f->strand.block && is_unkeyed_set(u, f) ? f->strand.path : around->unkeyed,
        .older = around->older,
    };

    check(f, around);
    check_shape(f, around);
    table_constant(table, "type", constant_of("FIELD_", text_equal(f->type, "boolean") ? "bool" : f->type));
    table_constant(table, "flags", flags_of(f, around, inner.wiring.after_create, block_facts));
    table_text(table, "choices", choices_of(f, &inner.wiring));
    put_reference(table, f);
    json_t *property = json_copy(table);
    struct lists own = compile_block(u, &inner, f->facts, updates);

    table_text(property, "doc", source_text(f->traits, "doc"));
    table_array(property, "fields", "property", own.properties);
    table_array(table, "fields", "field", own.fields);
    json_object_update(table, wired);
    table_text(table, "full_name", *around->prefix && !around->whole && !f->status ? f->strand.path : NULL);
    json_object_set(table, "update", json_object_get(updates, text_or(source_text(f->traits, "update"), "")));
    put_behaviour(u, table, f, &inner.wiring);
    if (!*around->prefix)
        note_parent(u, f, table);
    json_array_append_new(lists->fields, table);
    json_array_append_new(lists->properties, property);
}

/* Fields stand in the order of their texts, and those with none come last. */
static struct lists compile_block(struct unit *u, const struct surroundings *around, const json_t *block_facts,
                                  const json_t *updates)
{
    struct lists lists = { json_array(), json_array() };
    const char *path;
    json_t *value;

    json_object_foreach(u->d.order, path, value) {
        if (!text_starts(path, around->prefix) || strchr(path + strlen(around->prefix), '.'))
            continue;
        struct field f = study(u, path, around);

        compile_field(u, &f, around, block_facts, updates, &lists);
    }
    return lists;
}

void fields_compile(struct unit *u, const struct wiring *top, const json_t *updates)
{
    json_object_update_missing(u->d.order, u->d.facts);
    struct lists lists = compile_block(u, &(struct surroundings){ "", *top }, NULL, updates);
    struct lists older = compile_block(u, &(struct surroundings){ "v1beta1.", .older = true }, NULL, updates);

    table_array(u->kind, "fields", "field", lists.fields);
    table_array(u->schema, "fields", "property", lists.properties);
    table_array(u->schema, "first_fields", "property", older.properties);
    json_decref(older.fields);
}
