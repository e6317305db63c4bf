/* Push applications and text messages, whose settings are one map of attributes. */
#include "kinds/sns/hooks.h"

#define BEFORE_PLATFORM ":app/"

/* Moves the parameters that are not among @others into the map at @path. A seal stays as it is. */
static void gather(json_t *params, const char *others, const char *path)
{
    json_t *entries = json_array(), *value;
    const char *name;
    void *next;

    json_object_foreach_safe(params, next, name, value) {
        if (text_among(name, others))
            continue;
        json_array_append_new(entries, json_pack("{s:s, s:O}", "key", name, "value", value));
        json_object_del(params, name);
    }
    tree_put(params, path, entries);
}

int sns_shape_sms(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    gather(params, "", "attributes.entry[]");
    return 0;
}

int sns_shape_application(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    gather(params, "Name Platform PlatformApplicationArn", "Attributes.entry[]");
    return 0;
}

/* It exists even with no attribute, and an empty item would be taken for a broken reply. */
json_t *sns_pick_application(json_t *reply, const struct scope *s)
{
    json_t *attributes = sns_pick_attributes(reply, s);

    tree_put(attributes, "Exists", json_true());
    return attributes;
}

json_t *sns_pick_sms(json_t *reply, const struct scope *s)
{
    json_auto_t *respelled = json_pack("{s:O*}", "Attributes", tree_get(reply, "attributes"));

    return sns_pick_application(respelled, s);
}

char *sns_application_name(const char *id)
{
    const char *slash = strrchr(id, '/');

    return xstrdup(slash ? slash + 1 : id);
}

/* A new array of the platform and the name. */
static json_t *parts_of(const json_t *item)
{
    const char *start = strstr(text_or(tree_text(item, "PlatformApplicationArn"), ""), BEFORE_PLATFORM);

    return tree_split(start ? start + strlen(BEFORE_PLATFORM) : "", "/");
}

void sns_add_platform(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    json_auto_t *parts = parts_of(item);

    if (!tree_find(names, "", tree_text(parts, "0")))
        json_array_append(names, tree_get(parts, "0"));
}

void sns_add_application(json_t *names, json_t *item, const struct scope *s)
{
    json_auto_t *parts = parts_of(item);

    if (tree_is(parts, "0", s->id))
        json_array_append(names, tree_get(parts, "1"));
}
