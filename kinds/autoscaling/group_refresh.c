/* An instance refresh follows a change of the spec that has changed AWS too, so that neither mended drift nor another
 * spelling replaces instances. progress.watched has digests of both sides, from when they last agreed.
 * progress.refresh says that one is owed, and then has the id of the last one from before the change. */
#include "kinds/autoscaling/hooks.h"

#include "common/engine/diff.h"

#include <ctype.h>

#define LAUNCH_FIELDS "launchConfiguration launchTemplate mixedInstancesPolicy"

/* The field that Terraform calls @name, or NULL. */
static const struct field *trigger_field(const char *name)
{
    CLEANUP(buffer_free) struct buffer camel = { 0 };

    for (const char *c = text_equal(name, "tags") ? "tag" : text_or(name, "-"); *c; c++)
        if (*c != '_')
            buffer_printf(&camel, "%c", camel.length && c[-1] == '_' ? toupper((unsigned char)*c) : *c);
    const struct field *field =
        kind_field(kind_find("AutoscalingGroup.autoscaling.aws.upbound.io"), text_or(camel.data, "-"));

    return field && !strchr(text_or(name, ""), '.') && !(field->flags & FIELD_STATUS) ? field : NULL;
}

int autoscaling_check_triggers(const json_t *want, const char *name, struct error *err)
{
    json_t *trigger;

    TREE_EACH(trigger, tree_get(want, name))
        if (!trigger_field(json_string_value(trigger)))
            return error_set(err, ERR_INVALID, "%s has \"%s\", which is no field of the spec", name,
                             text_or(json_string_value(trigger), ""));
    return 0;
}

static struct digest digest_of(const json_t *values, const char *names, const struct scope *s)
{
    json_auto_t *part = json_object();

    FIELD_EACH(field, s->kind->fields)
        if (text_among(field->name, names))
            json_object_set(part, field->name, tree_get(values, field->name));
    return tree_digest(part);
}

/* Notes the fields @names, as one, under @key in @watched. Returns whether they have changed. */
static bool watch(json_t *watched, const char *key, const char *names, const struct scope *s)
{
    json_t *before = json_object_get(tree_get(s->progress, "watched"), key);
    struct digest want = digest_of(s->want, names, s), have = digest_of(s->have, names, s);

    json_object_set(watched, key, before);
    FIELD_EACH(field, s->kind->fields)
        if (text_among(field->name, names) &&
            !diff_same(field, tree_get(s->want, field->name), tree_get(s->have, field->name), s))
            return false;
    json_object_set_new(watched, key, json_pack("[s, s]", want.text, have.text));
    return before && !tree_is(before, "0", want.text) && !tree_is(before, "1", have.text);
}

/* For a harm: whether the spec has changed {field}, and that is watched. */
bool autoscaling_starts_refresh(const struct scope *s)
{
    const char *path = text_or(tree_text(s->names, "field"), "");
    AUTO_FREE char *name = xstrndup(path, strcspn(path, "."));
    bool launches = text_among(name, LAUNCH_FIELDS), watched = launches;
    json_t *before = json_object_get(tree_get(s->progress, "watched"), launches ? "launch" : name), *trigger;

    TREE_EACH(trigger, tree_get(s->want, "instanceRefresh.triggers")) {
        const struct field *field = trigger_field(json_string_value(trigger));

        watched = watched || (field && text_equal(field->name, name));
    }
    return watched && before && tree_get(s->want, "instanceRefresh") &&
           !tree_is(before, "0", digest_of(s->want, launches ? LAUNCH_FIELDS : name, s).text);
}

static bool has_changed(const struct scope *s)
{
    json_t *watched = json_object(), *trigger;
    bool changed = watch(watched, "launch", LAUNCH_FIELDS, s);

    TREE_EACH(trigger, tree_get(s->want, "instanceRefresh.triggers")) {
        const struct field *field = trigger_field(json_string_value(trigger));

        if (field && !text_among(field->name, LAUNCH_FIELDS) && watch(watched, field->name, field->name, s))
            changed = true;
    }
    tree_put(s->progress, "watched", watched);
    return changed;
}

/* A new copy of @block with AWS's names, which differ from the spec's only in their first letter. */
static json_t *capitalised(json_t *block)
{
    json_t *copy = json_object(), *value;
    const char *name;

    json_object_foreach(block, name, value) {
        AUTO_FREE char *member = xasprintf("%c%s", toupper((unsigned char)*name), name + 1);

        if (tree_count(value))
            json_object_set_new(copy, member, json_is_object(value) ? capitalised(value) : tree_copy(value));
    }
    return copy;
}

static int start(const struct scope *s, json_t **call, struct error *err)
{
    json_t *params = capitalised(tree_get(s->want, "instanceRefresh")), *preferences = tree_get(params, "Preferences");
    json_auto_t *usual = json_pack("{s:s, s:s}", "ScaleInProtectedInstances", "Ignore", "StandbyInstances", "Ignore");

    json_object_del(params, "Triggers");
    json_object_update_missing(preferences, usual);
    /* AWS takes a most only beside a least, and rolls back only a refresh that says what it is for. */
    if (tree_get(preferences, "MaxHealthyPercentage") && !tree_get(preferences, "MinHealthyPercentage"))
        tree_put(preferences, "MinHealthyPercentage", json_integer(90));
    if (tree_true(preferences, "AutoRollback")) {
        tree_put(params, "DesiredConfiguration.LaunchTemplate",
                 call_encode(kind_field(s->kind, "launchTemplate"), tree_get(s->want, "launchTemplate"), s));
        tree_put(
            params, "DesiredConfiguration.MixedInstancesPolicy",
            call_encode(kind_field(s->kind, "mixedInstancesPolicy"), tree_get(s->want, "mixedInstancesPolicy"), s));
    }
    return call_plan(CALL("StartInstanceRefresh"), params, s, call, err);
}

int autoscaling_refresh_instances(const struct scope *s, json_t **call, struct error *err)
{
    json_t *latest = tree_item(tree_get(s->raw, "refreshes"), 0);
    const char *id = text_or(tree_text(latest, "InstanceRefreshId"), "none"), *state = tree_text(latest, "Status");

    if (has_changed(s))
        tree_put(s->progress, "refresh", json_true());
    if (!tree_get(s->want, "instanceRefresh"))
        json_object_del(s->progress, "refresh");
    if (!tree_get(s->progress, "refresh"))
        return PLAN_NOTHING;
    if (!tree_get(s->raw, "refreshes"))
        return PLAN_WAIT;
    if (tree_true(s->progress, "refresh"))
        tree_put_text(s->progress, "refresh", id);
    if (!tree_is(s->progress, "refresh", id)) {
        json_object_del(s->progress, "refresh");
        return PLAN_NOTHING;
    }
    if (text_among(state, "Pending InProgress Baking"))
        return call_plan(CALL("CancelInstanceRefresh"), NULL, s, call, err);
    return text_among(state, "Cancelling RollbackInProgress") ? PLAN_WAIT : start(s, call, err);
}
