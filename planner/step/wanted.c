#include "planner/step/wanted.h"

#include "common/engine/diff.h"
#include "common/engine/rules.h"
#include "common/engine/shared.h"
#include "common/engine/template.h"
#include "common/engine/unset.h"
#include "common/schema/object.h"
#include "planner/step/init_provider.h"
#include "planner/step/provenance.h"
#include "planner/step/spec_check.h"

/* A new copy of @block with only the fields that the table knows, so without references and selectors. */
static json_t *known_values(const struct field *fields, json_t *block)
{
    json_t *values = json_object(), *item;

    FIELD_EACH(field, fields) {
        json_t *value = tree_get(block, field->name), *copy;

        if (!value || (field->flags & FIELD_STATUS) ||
            ((field->flags & (FIELD_ONE | FIELD_MAY_BE_EMPTY)) == FIELD_ONE && tree_is_zero(value)))
            continue;
        if (field->type != FIELD_BLOCK) {
            copy = tree_copy(value);
        } else if (json_is_array(value)) {
            copy = json_array();
            TREE_EACH(item, value)
                json_array_append_new(copy, known_values(field->fields, item));
        } else {
            copy = known_values(field->fields, value);
        }
        json_object_set_new(values, field->name, copy);
    }
    return values;
}

static json_t *section(const struct kind *kind, json_t *spec, const char *name)
{
    json_t *values = known_values(kind->fields, tree_get(spec, name));
    json_t *tags = tree_get(values, "tags");

    unset_drop_empty(kind->fields, values);
    if (json_is_array(tags))
        tree_put(values, "tags", read_tags(tags, NULL));
    json_object_del(tree_get(values, "tags"), OWNER_TAG);
    json_object_del(tree_get(values, "tags"), RETRY_TAG);
    return values;
}

static void add_default_tags(struct wanted *w, const struct step_input *in)
{
    AUTO_FREE char *kind = text_lower(in->type->id);

    tree_put_text(w->spec, "forProvider.tags.crossplane-kind", kind);
    tree_put_text(w->spec, "forProvider.tags.crossplane-name", object_name(in->object));
    tree_put_text(w->spec, "forProvider.tags.crossplane-providerconfig",
                  text_or(tree_text(w->spec, "providerConfigRef.name"), "default"));
}

/* Late initialisation leaves out false, while a block that a user wrote without "enabled" means true. */
static void restore_false(const struct field *block, json_t *values)
{
    json_t *late = tree_get(values, block->name);

    FIELD_EACH(field, block->fields)
        if (json_object_size(late) && text_equal(field->name, "enabled") && !tree_get(late, field->name))
            tree_put(late, field->name, json_false());
}

/* A late-initialised value gives way to anything that excludes it, and is not enforced where it could not be. */
static void weigh_late_values(struct wanted *w, const struct step_input *in)
{
    const struct field *fields = kind_of(in->type)->fields;
    size_t count = 0;

    while (fields[count].name)
        count++;
    while (count-- > 0) {
        const struct field *field = &fields[count];
        bool fixed = field->type != FIELD_BLOCK && (!field->update || (field->flags & FIELD_IMMUTABLE));

        if (!provenance_is_late(field, in->object))
            continue;
        restore_false(field, w->create);
        restore_false(field, w->setup);
        restore_false(field, w->update);
        if ((field->flags & (FIELD_VOLATILE | FIELD_REFUSED)) || field_rival(fields, field, w->create) ||
            field_is_leftover(field, tree_get(w->create, field->name), w->create))
            json_object_del(w->create, field->name);
        if (fixed || (field->flags & FIELD_IMMUTABLE) || !tree_get(w->create, field->name)) {
            json_object_del(w->setup, field->name);
            json_object_del(w->update, field->name);
        }
    }
}

static void blank_secrets(const struct kind *kind, json_t *values)
{
    CLEANUP(secret_sites_free) struct secret_sites sites = secret_sites_in(kind, values);

    SITE_EACH(site, &sites)
        json_object_del(site->block, site->field->name);
}

static void set_secrets_apart(struct wanted *w, const struct kind *kind)
{
    w->sites = secret_sites_in(kind, w->create);
    if (!w->sites.count)
        return;
    CLEANUP(secret_sites_free) struct secret_sites enforced = secret_sites_in(kind, w->update);

    w->secrets = json_object();
    w->initial_secrets = json_object();
    SITE_EACH(site, &w->sites) {
        if (tree_is_zero(secret_site_value(site)))
            continue;
        json_object_set(w->secrets, site->name, secret_site_value(site));
        if (!secret_site_value(secret_sites_find(&enforced, site->name)))
            json_object_set_new(w->initial_secrets, site->name, json_true());
    }
    blank_secrets(kind, w->create);
    blank_secrets(kind, w->setup);
    blank_secrets(kind, w->update);
}

/* A field that awaits a reference is neither sent nor cleared, whatever the kind makes of its absence. */
static void leave_deferred(struct wanted *w, const struct step_input *in)
{
    const char *name;
    json_t *reason;

    json_object_foreach(tree_get(in->links, "deferred"), name, reason) {
        json_object_del(w->create, name);
        json_object_del(w->setup, name);
        json_object_del(w->update, name);
    }
}

void wanted_build(struct wanted *w, const struct step_input *in, const struct policy *policy, const json_t *set)
{
    const struct kind *kind = kind_of(in->type);
    json_t *values = tree_get(in->links, "values"), *value;
    const char *path;

    *w = (struct wanted){ .spec = tree_copy(tree_get(in->object, "spec")) };
    json_object_foreach(values, path, value)
        tree_put(w->spec, path, tree_copy(value));
    if (kind->tagging && !(kind->flags & KIND_CLASSIC) && !policy->observe_only && !in->settings->skip_default_tags)
        add_default_tags(w, in);
    const struct removal_sources sources = { kind, in->object, w->spec, set };

    removals_withdraw(&w->removals, &sources);
    w->initial = section(kind, w->spec, "initProvider");
    w->update = section(kind, w->spec, "forProvider");
    removals_state(&w->removals, &sources, w->update);
    w->create = tree_copy(w->update);
    init_provider_merge(kind->fields, w->create, w->initial);
    w->setup = tree_copy(w->create);
    weigh_late_values(w, in);
    removals_clear(&w->removals, &sources, w->setup);
    removals_clear(&w->removals, &sources, w->update);
    leave_deferred(w, in);
    json_auto_t *given = json_object_size(w->initial) ? tree_copy(w->update) : NULL;

    if (spec_check_values(kind->fields, w->create, &w->error) < 0 || rules_prepare(kind, w->create, &w->error) < 0 ||
        rules_prepare(kind, w->setup, &w->error) < 0 || rules_prepare(kind, w->update, &w->error) < 0)
        error_prefix(&w->error, "spec.forProvider");
    init_provider_prevail(kind->fields, w->update, given, w->initial);
    leave_deferred(w, in);
    set_secrets_apart(w, kind);
    w->basis = diff_basis(kind, w->update);
}

void wanted_free(struct wanted *w)
{
    json_decref(w->spec);
    json_decref(w->create);
    json_decref(w->setup);
    json_decref(w->update);
    json_decref(w->initial);
    json_decref(w->secrets);
    json_decref(w->initial_secrets);
    secret_sites_free(&w->sites);
    removals_free(&w->removals);
}

static json_t *initial_value(const struct field *field, const struct scope *s)
{
    json_auto_t *value = template_value(field->initial, s);
    bool spelled = json_is_string(value) && (field->type == FIELD_BOOL || field->type == FIELD_NUMBER);

    return spelled ? tree_load(json_string_value(value)) : TAKE(value);
}

static void add_initials(const struct field *fields, json_t *values, const struct scope *s)
{
    json_t *block;

    FIELD_EACH(field, fields) {
        if (field->initial && !tree_count(tree_get(values, field->name)))
            tree_put(values, field->name, initial_value(field, s));
        if (field->fields)
            TREE_EACH(block, tree_get(values, field->name))
                if (json_is_object(block))
                    add_initials(field->fields, block, s);
    }
}

json_t *wanted_with_initials(json_t *want, const struct scope *s)
{
    json_t *values = tree_copy(want);

    add_initials(s->kind->fields, values, s);
    return values;
}

json_t *wanted_tolerating(const struct wanted *w, const struct scope *s)
{
    json_t *values = tree_copy(w->update);

    init_provider_tolerate(s->kind->fields, values, w->setup, s->have, s);
    return values;
}

json_t *wanted_select(const struct kind *kind, json_t *values, unsigned flag)
{
    json_t *selected = json_object();

    FIELD_EACH(field, kind->fields)
        if ((field->flags & flag) && tree_count(tree_get(values, field->name)))
            json_object_set_new(selected, field->name,
                                (flag == FIELD_KEY ? tree_blot : tree_copy)(tree_get(values, field->name)));
    return selected;
}

int wanted_check_create(const struct scope *s, struct error *err)
{
    return spec_check_complete(s->kind->fields, s->want, s, err) < 0 ? error_wrap(err, "spec.forProvider") : 0;
}
