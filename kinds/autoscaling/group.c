/* A group's read, its create and its main update. */
#include "kinds/autoscaling/hooks.h"

#include "common/engine/shared.h"

enum { MOST_TAGS_OF_A_GROUP = 50 };

/* A group has a status only while it is being deleted, and that is a sentence where a state is one word. */
json_t *autoscaling_pick_group(json_t *item, UNUSED const struct scope *s)
{
    json_t *group = json_copy(item);

    if (tree_count(tree_get(item, "Status")))
        tree_put_text(group, "Status", "Deleting");
    return group;
}

json_t *autoscaling_read_subnets(json_t *found, UNUSED const struct scope *s)
{
    return tree_split(tree_text(found, "0"), ",");
}

json_t *autoscaling_write_subnets(json_t *value, UNUSED const struct scope *s)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };
    json_t *subnet;

    TREE_EACH(subnet, value)
        buffer_printf(&text, "%s%s", text.length ? "," : "", text_or(json_string_value(subnet), ""));
    return json_string(text.data);
}

static void prefer_id(json_t *template, const char *id, const char *name)
{
    if (tree_count(tree_get(template, id)))
        json_object_del(template, name);
}

/* AWS takes a number of Spot pools only with lowest-price, and upstream late-initialises one that outlasts that. */
static void drop_unused_pools(json_t *distribution)
{
    if (!text_equal(text_or(tree_text(distribution, "spotAllocationStrategy"), "lowest-price"), "lowest-price"))
        json_object_del(distribution, "spotInstancePools");
}

/* Upstream late-initialises the owner's tag too, and a manifest may have been copied from such a spec. */
static void drop_owner_tag(json_t *tags)
{
    for (size_t i = json_array_size(tags); i-- > 0;)
        if (tree_is(json_array_get(tags, i), "key", OWNER_TAG))
            json_array_remove(tags, i);
}

/* AWS takes only one of a template's id and name. No termination policy means the default one. */
int autoscaling_prepare_group(json_t *want, UNUSED struct error *err)
{
    json_t *mixed = tree_get(want, "mixedInstancesPolicy.launchTemplate"), *template;
    json_auto_t *templates = tree_collect(mixed, "override.launchTemplateSpecification");

    if (tree_get(want, "terminationPolicies") && !tree_count(tree_get(want, "terminationPolicies")))
        tree_put(want, "terminationPolicies", json_pack("[s]", "Default"));
    prefer_id(tree_get(want, "launchTemplate"), "id", "name");
    json_array_append(templates, tree_get(mixed, "launchTemplateSpecification"));
    TREE_EACH(template, templates)
        prefer_id(template, "launchTemplateId", "launchTemplateName");
    drop_unused_pools(tree_get(want, "mixedInstancesPolicy.instancesDistribution"));
    drop_owner_tag(tree_get(want, "tag"));
    return 0;
}

/* The owner's tag follows the spec's, if those leave room for it, and does not go to the instances. */
void autoscaling_tag_group(json_t *params, json_t *tags, UNUSED const struct scope *s)
{
    size_t count = tree_count(tree_get(params, "Tags"));
    AUTO_FREE char *path = xasprintf("Tags.%zu", count);

    if (count < MOST_TAGS_OF_A_GROUP)
        tree_put(params, path,
                 json_pack("{s:s, s:O, s:b}", "Key", OWNER_TAG, "Value", tree_get(tags, OWNER_TAG), "PropagateAtLaunch",
                           false));
}

/* For the create and the calls for tags, each of which must name its group. */
int autoscaling_shape_group(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *tag;

    TREE_EACH(tag, tree_get(params, "Tags")) {
        tree_put_text(tag, "ResourceId", s->id);
        tree_put_text(tag, "ResourceType", "auto-scaling-group");
        tree_put_text(tag, "Value", text_or(tree_text(tag, "Value"), ""));
    }
    return 0;
}

/* AWS keeps what an update leaves out of a block, so what the spec has dropped from one is sent as its default. */
int autoscaling_shape_group_update(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const struct {
        const char *block, *field, *param, *value;
    } defaults[] = {
        { "launchTemplate", "version", "LaunchTemplate.Version", "\"$Default\"" },
        { "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification", "version",
          "MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification.Version", "\"$Default\"" },
        { "mixedInstancesPolicy.launchTemplate", "override", "MixedInstancesPolicy.LaunchTemplate.Overrides", "[]" },
        { "mixedInstancesPolicy.instancesDistribution", "spotMaxPrice",
          "MixedInstancesPolicy.InstancesDistribution.SpotMaxPrice", "\"\"" },
    };

    for (size_t i = 0; i < ARRAY_LEN(defaults); i++) {
        AUTO_FREE char *top = xstrndup(defaults[i].param, strcspn(defaults[i].param, "."));

        if (tree_get(params, top) &&
            json_is_null(json_object_get(tree_get(s->want, defaults[i].block), defaults[i].field)))
            tree_put(params, defaults[i].param, tree_load(defaults[i].value));
    }
    /* A check by a load balancer needs a grace period in the same call. */
    if (tree_get(params, "HealthCheckType") && !tree_get(params, "HealthCheckGracePeriod"))
        tree_put(params, "HealthCheckGracePeriod", json_integer(tree_int(s->have, "healthCheckGracePeriod")));
    return 0;
}
