#include "cli/import/import_manifests.h"

#include "cli/import/kin.h"
#include "common/engine/diff.h"
#include "common/engine/shared.h"
#include "common/schema/object.h"
#include "common/schema/registry.h"

#include <ctype.h>

#define STATUS "status.atProvider."
/* Together they fit a label's value. */
enum { LONGEST_STEM = 52, SUFFIX_DIGITS = 10 };
enum { UNWRITTEN = FIELD_STATUS | FIELD_REFUSED | FIELD_LOCAL | FIELD_VOLATILE };

struct import_manifests {
    json_t *resources;
    json_t *index; /* by kind and path, then by the value there: the resource */
};

static const struct api_type *type_of(const json_t *resource)
{
    return registry_find(tree_text(resource, "kind"));
}

/* The resource that a reference beside @field would take @value from, or NULL. */
static json_t *find_target(struct import_manifests *d, const struct field *field, const json_t *value)
{
    const char *path = text_or(field->ref_value, STATUS "id");
    json_t *resource;

    if (!field->ref || !json_is_string(value) || !text_starts(path, STATUS))
        return NULL;
    AUTO_FREE char *key = xasprintf("%s %s", field->ref, path);

    if (!json_object_get(d->index, key)) {
        json_t *values = json_object();

        TREE_EACH(resource, d->resources) {
            const char *text = tree_text(tree_get(resource, "observed"), path + strlen(STATUS));

            if (text && tree_is(resource, "kind", field->ref))
                json_object_set(values, text, resource);
        }
        json_object_set_new(d->index, key, values);
    }
    return json_object_get(json_object_get(d->index, key), json_string_value(value));
}

/* ---- Choosing ---- */

static bool refers_to(struct import_manifests *d, const struct field *fields, json_t *block, const char *mark)
{
    json_t *item;

    FIELD_EACH(field, fields) {
        TREE_EACH(item, tree_get(block, field->name))
            if (tree_true(find_target(d, field, item), mark) || refers_to(d, field->fields, item, mark))
                return true;
    }
    return false;
}

/* Passes @mark on to whatever refers to a resource that has it, if its kind has all of @flags. */
static void spread(struct import_manifests *d, const char *mark, unsigned flags)
{
    json_t *resource;

    for (bool more = true; more;) {
        more = false;
        TREE_EACH(resource, d->resources) {
            const struct kind *kind = kind_of(type_of(resource));

            if (tree_true(resource, mark) || (kind->flags & flags) != flags ||
                !refers_to(d, kind->fields, tree_get(resource, "observed"), mark))
                continue;
            tree_put(resource, mark, json_true());
            more = true;
        }
    }
}

static bool has_tags(const json_t *resource, const struct words *tags)
{
    for (size_t i = 0; i < tags->count; i++) {
        const char *sign = strchr(tags->items[i], '=');
        AUTO_FREE char *key = xstrndup(tags->items[i], strcspn(tags->items[i], "="));
        const char *value = json_string_value(json_object_get(tree_get(resource, "observed.tags"), key));

        if (!value || (sign && !text_equal(value, sign + 1)))
            return false;
    }
    return true;
}

static bool is_of_kind(const json_t *resource, const struct words *kinds)
{
    for (size_t i = 0; i < kinds->count; i++)
        if (registry_matches(type_of(resource), kinds->items[i]))
            return true;
    return !kinds->count;
}

static void choose(struct import_manifests *d, const struct options *options)
{
    json_t *resource;

    TREE_EACH(resource, d->resources) {
        tree_put(resource, "tagged", json_boolean(has_tags(resource, &options->tags)));
        tree_put(resource, "inside", json_boolean(!options->vpc || tree_is(resource, "observed.id", options->vpc)));
    }
    spread(d, "tagged", KIND_DISPOSABLE);
    spread(d, "inside", 0);
    TREE_EACH(resource, d->resources)
        tree_put(resource, "chosen",
                 json_boolean(tree_true(resource, "tagged") && tree_true(resource, "inside") &&
                              !tree_true(resource, "managed") && is_of_kind(resource, &options->kind)));
}

/* ---- Naming ---- */

static char *slug(const char *text)
{
    struct buffer name = { 0 };

    for (const char *at = text; *at; at++) {
        char letter = (char)tolower((unsigned char)*at);
        bool plain = (letter >= 'a' && letter <= 'z') || isdigit((unsigned char)letter);

        if (name.length < LONGEST_STEM && (plain || (name.length && !text_ends(name.data, "-"))))
            buffer_add(&name, plain ? &letter : "-", 1);
    }
    if (name.data && text_ends(name.data, "-"))
        name.data[--name.length] = '\0';
    return buffer_take(&name);
}

static char *stem_of(const json_t *resource)
{
    const json_t *observed = tree_get(resource, "observed");
    const char *external = tree_text(resource, "externalName");
    AUTO_FREE char *own = slug(text_or(tree_text(observed, "tags.Name"), text_or(tree_text(observed, "name"), "")));

    return *own ? TAKE(own) : slug(text_starts(external, "arn:") ? strrchr(external, ':') : external);
}

/* What tells the resource from every other in the world. A change here renames what users have imported. */
static char *whereabouts(const json_t *resource, const struct site *site)
{
    const struct service *service = kind_of(type_of(resource))->service;

    return xasprintf("%s %s %s %s", site_is_account(site->account) ? site->account : site->config,
                     service->global || service->region ? text_or(site->partition, "") : site->region,
                     tree_text(resource, "kind"), tree_text(resource, "found"));
}

static void give_name(json_t *resource, const struct site *site, const json_t *taken)
{
    AUTO_FREE char *stem = stem_of(resource);
    AUTO_FREE char *seed = whereabouts(resource, site);

    while (!tree_get(resource, "name")) {
        char *digest = text_sha256(seed, strlen(seed));
        AUTO_FREE char *name = xasprintf("%s-%.*s", text_or(stem, "imported"), SUFFIX_DIGITS, digest);

        if (!json_object_get(taken, name))
            tree_put_text(resource, "name", name);
        free(seed);
        seed = digest;
    }
}

/* ---- Writing ---- */

/* Puts references in the place of @value if each of its items is that of a resource with a name. */
static bool put_references(struct import_manifests *d, json_t *block, const struct field *field, json_t *value)
{
    bool list = field->flags & FIELD_LIST;
    json_auto_t *refs = json_array();
    json_t *item;

    TREE_EACH(item, value) {
        const char *name = tree_text(find_target(d, field, item), "name");

        if (!name)
            return false;
        json_array_append_new(refs, json_pack("{s:s}", "name", name));
    }
    AUTO_FREE char *key = xasprintf("%sRef%s", text_or(field->ref_name, field->name), list ? "s" : "");

    return json_array_size(refs) && json_object_set(block, key, list ? refs : json_array_get(refs, 0)) == 0;
}

static json_t *own_tags(json_t *tags)
{
    json_t *own = json_object(), *value;
    const char *key;

    json_object_foreach(tags, key, value)
        if (!tag_is_reserved(key))
            json_object_set(own, key, value);
    return own;
}

static json_t *write_block(struct import_manifests *d, const struct field *fields, json_t *observed, bool inner);

static json_t *write_value(struct import_manifests *d, const struct field *field, json_t *value)
{
    json_t *item;

    if (field->type != FIELD_BLOCK)
        return text_equal(field->name, "tags") ? own_tags(value) : json_incref(value);
    if (!json_is_array(value))
        return write_block(d, field->fields, value, true);
    json_t *list = json_array();

    TREE_EACH(item, value)
        json_array_append_new(list, write_block(d, field->fields, item, true));
    return list;
}

/* What is empty or off is left out, and of fields that exclude each other the first stands. In an @inner block a
 * switch that is left out may mean true, so there false stays, unless it is all that the block has. So
 * does an empty text that means something. */
static json_t *write_block(struct import_manifests *d, const struct field *fields, json_t *observed, bool inner)
{
    json_auto_t *groups = json_object();
    json_t *block = json_object();
    bool said = false;

    FIELD_EACH(field, fields) {
        json_t *value = tree_get(observed, field->name);
        /* A document of AWS's model is private for the few values in it, and a manifest is invalid without it. */
        bool withheld = (field->flags & FIELD_PRIVATE) && !(field->shapes && (field->flags & FIELD_REQUIRED));

        if (!value || withheld || (field->flags & UNWRITTEN) ||
            (field->group && json_object_get(groups, field->group)) || field_is_leftover(field, value, observed))
            continue;
        json_auto_t *written = write_value(d, field, value);
        bool meant =
            json_is_number(value) ? !(field->flags & FIELD_LATE_INIT) && !field->group : inner && json_is_false(value);

        meant = meant || ((inner || (field->flags & FIELD_REQUIRED)) && json_is_string(value) &&
                          (field->flags & FIELD_MAY_BE_EMPTY));
        meant = meant || (value && field_means_empty_block(field));
        meant = meant || (json_is_false(value) && (field->flags & FIELD_REQUIRED));
        if (tree_is_zero(written) && !meant)
            continue;
        said = said || !json_is_false(value);
        if (!put_references(d, block, field, value))
            json_object_set(block, field->name, written);
        if (field->group)
            json_object_set_new(groups, field->group, json_true());
    }
    if (!said)
        json_object_clear(block);
    return block;
}

/* Each part stands in one place: in a list of its whole, or else in an object of its own. */
static json_t *write_values(struct import_manifests *d, json_t *resource)
{
    const struct api_type *type = type_of(resource);
    json_t *observed = tree_get(resource, "observed");
    json_t *values = write_block(d, kind_of(type)->fields, observed, false);

    for (const struct inlined *row = kin_inlined; row->holder; row++)
        if (row->field && registry_matches(type, row->holder))
            json_object_del(values, row->field);
    FIELD_EACH(field, kind_of(type)->fields)
        if (tree_is(resource, "gathered", field->name) && !tree_is_zero(tree_get(observed, field->name)))
            json_object_set_new(values, field->name, write_value(d, field, tree_get(observed, field->name)));
    return values;
}

static json_t *write_manifest(struct import_manifests *d, json_t *resource, const struct options *options)
{
    const struct api_type *type = type_of(resource);
    json_t *policies = options->manage ? json_pack("[s, s]", "Observe", "Update") : json_pack("[s]", "Observe");
    json_t *manifest = json_pack("{s:s++, s:s, s:{s:O, s:{s:O}}, s:{s:o, s:o}}", "apiVersion", type->group, "/",
                                 type->version, "kind", type->name, "metadata", "name", tree_get(resource, "name"),
                                 "annotations", ANNOTATION_EXTERNAL_NAME, tree_get(resource, "externalName"), "spec",
                                 "managementPolicies", policies, "forProvider", write_values(d, resource));

    if (!text_equal(options->provider_config, "default"))
        tree_put_text(manifest, "spec.providerConfigRef.name", options->provider_config);
    return manifest;
}

json_t *import_manifests_write(json_t *resources, const struct site *site, const json_t *taken,
                               const struct options *options)
{
    json_auto_t *index = json_object();
    struct import_manifests d = { resources, index };
    json_t *manifests = json_array(), *resource;

    choose(&d, options);
    TREE_EACH(resource, resources)
        if (tree_true(resource, "chosen"))
            give_name(resource, site, taken);
    TREE_EACH(resource, resources)
        if (tree_true(resource, "chosen"))
            json_array_append_new(manifests, write_manifest(&d, resource, options));
    return manifests;
}
