#include "cli/import/import_manifests.h"

#include "cli/import/coverage.h"
#include "cli/import/kin.h"
#include "cli/import/references.h"
#include "cli/import/resource.h"
#include "common/engine/diff.h"
#include "common/engine/shared.h"
#include "common/schema/object.h"

enum { UNWRITTEN = FIELD_STATUS | FIELD_REFUSED | FIELD_LOCAL | FIELD_VOLATILE };

/* Puts references in the place of @value if each of its items is that of a resource with a name. */
static bool put_references(struct references *r, json_t *block, const struct field *field, json_t *value)
{
    bool list = field->flags & FIELD_LIST;
    json_auto_t *refs = json_array();
    json_t *item;

    TREE_EACH(item, value) {
        const char *name = tree_text(references_target(r, field, item), "name");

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

static json_t *write_block(struct references *r, const struct field *fields, json_t *observed, bool inner);

static json_t *write_value(struct references *r, const struct field *field, json_t *value)
{
    json_t *item;

    if (field->type != FIELD_BLOCK)
        return text_equal(field->name, "tags") ? own_tags(value) : json_incref(value);
    if (!json_is_array(value))
        return write_block(r, field->fields, value, true);
    json_t *list = json_array();

    TREE_EACH(item, value)
        json_array_append_new(list, write_block(r, field->fields, item, true));
    return list;
}

/* What is empty or off is left out, and of fields that exclude each other the first stands. In an @inner block a
 * switch that is left out may mean true, so there false stays, unless it is all that the block has. So
 * does an empty text that means something. */
static json_t *write_block(struct references *r, const struct field *fields, json_t *observed, bool inner)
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
        json_auto_t *written = write_value(r, field, value);
        bool meant =
            json_is_number(value) ? !(field->flags & FIELD_LATE_INIT) && !field->group : inner && json_is_false(value);

        meant = meant || ((inner || (field->flags & FIELD_REQUIRED)) && json_is_string(value) &&
                          (field->flags & FIELD_MAY_BE_EMPTY));
        meant = meant || (value && field_means_empty_block(field));
        meant = meant || (json_is_false(value) && (field->flags & FIELD_REQUIRED));
        if (tree_is_zero(written) && !meant)
            continue;
        said = said || !json_is_false(value);
        if (!put_references(r, block, field, value))
            json_object_set(block, field->name, written);
        if (field->group)
            json_object_set_new(groups, field->group, json_true());
    }
    if (!said)
        json_object_clear(block);
    return block;
}

/* Whether an import prints resources of the kind @name, which lacks the family, as objects of their own. */
static bool stands_alone(const char *name, const json_t *coverage)
{
    AUTO_FREE char *id = xasprintf("%s." IMPORT_FAMILY, name);

    return !registry_find(id)->optional || tree_is(json_object_get(coverage, id), "", KIND_COVERED);
}

static void write_inline(struct references *r, json_t *values, json_t *resource, const char *name)
{
    json_t *value = tree_get(tree_get(resource, "observed"), name);

    if (!tree_is_zero(value))
        json_object_set_new(values, name, write_value(r, kind_field(resource_kind(resource), name), value));
}

/* Each part stands in one place: in a list of its whole, or else in an object of its own. */
static json_t *write_values(struct references *r, json_t *resource, const json_t *coverage)
{
    const struct api_type *type = resource_type(resource);
    json_t *values = write_block(r, kind_of(type)->fields, tree_get(resource, "observed"), false);

    for (const struct inlined *row = kin_inlined; row->holder; row++) {
        if (!row->field || !registry_matches(type, row->holder))
            continue;
        json_object_del(values, row->field);
        if (!stands_alone(row->target, coverage))
            write_inline(r, values, resource, row->field);
    }
    if (tree_text(resource, "gathered"))
        write_inline(r, values, resource, tree_text(resource, "gathered"));
    return values;
}

/* It takes @values. */
static json_t *write_manifest(json_t *resource, json_t *values, const struct site *site, bool manage)
{
    const struct api_type *type = site_type(site, tree_text(resource, "kind"));
    json_t *policies = manage ? json_pack("[s, s]", "Observe", "Update") : json_pack("[s]", "Observe");
    bool usual_config = !site->namespace && tree_is(site->config, "name", "default");

    return json_pack("{s:s++, s:s, s:{s:O, s:s*, s:{s:O}}, s:{s:o, s:o, s:O*}}", "apiVersion", type->group, "/",
                     type->version, "kind", type->name, "metadata", "name", tree_get(resource, "name"), "namespace",
                     site->namespace, "annotations", ANNOTATION_EXTERNAL_NAME, tree_get(resource, "externalName"),
                     "spec", "managementPolicies", policies, "forProvider", values, "providerConfigRef",
                     usual_config ? NULL : site->config);
}

json_t *import_manifests_write(json_t *resources, const struct site *site, const json_t *coverage, bool manage)
{
    CLEANUP(references_free) struct references references = { resources };
    json_t *manifests = json_array(), *resource;

    TREE_EACH(resource, resources)
        if (!tree_get(resource, "leftOut"))
            json_array_append_new(
                manifests, write_manifest(resource, write_values(&references, resource, coverage), site, manage));
    return manifests;
}
