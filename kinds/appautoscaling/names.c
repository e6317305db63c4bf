/* Upstream's external names do not tell the whole target. So these kinds also take a path that does, which is how
 * `trimtab import` lists them: NAMESPACE/RESOURCE/DIMENSION, and /NAME for a policy or an action. */
#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/appautoscaling/hooks.h"

#define NAMESPACES                                                                                               \
    "appstream cassandra comprehend custom-resource dynamodb ec2 ecs elasticache elasticmapreduce kafka lambda " \
    "neptune rds sagemaker workspaces"

void appautoscaling_list_namespaces(json_t *names, UNUSED json_t *item, UNUSED const struct scope *s)
{
    json_auto_t *all = tree_split(NAMESPACES, " ");

    json_array_extend(names, all);
}

/* A resource's id has any number of slashes, but a dimension has none, and starts with its namespace. */
json_t *appautoscaling_parse_path(const char *text)
{
    AUTO_FREE char *namespace = xstrndup(text, strcspn(text, "/"));
    AUTO_FREE char *mark = xasprintf("/%s:", namespace);
    const char *resource = text + strlen(namespace), *dimension = *resource ? strstr(++resource, mark) : NULL;

    if (!dimension || !text_among(namespace, NAMESPACES))
        return NULL;
    const char *name = strchr(dimension + 1, '/');

    return json_pack("{s:s, s:s%, s:s%, s:s*}", "serviceNamespace", namespace, "resourceId", resource,
                     (size_t)(dimension - resource), "scalableDimension", dimension + 1, strcspn(dimension + 1, "/"),
                     "name", name ? name + 1 : NULL);
}

/* A policy's name is its id, unless that is a path. */
static char *name_of(const struct scope *s)
{
    json_auto_t *path = appautoscaling_parse_path(text_or(s->id, ""));

    if (s->kind->identity != ID_NAMED)
        return xstrdup(text_or(tree_text(s->key, "name"), ""));
    return xstrdup(text_or(tree_text(path, "name"), text_or(s->id, "")));
}

char *appautoscaling_canonical(const struct scope *s)
{
    AUTO_FREE char *name = name_of(s);

    return xasprintf("%s/%s/%s/%s", text_or(tree_text(s->key, "serviceNamespace"), ""),
                     text_or(tree_text(s->key, "resourceId"), ""), text_or(tree_text(s->key, "scalableDimension"), ""),
                     name);
}

char *appautoscaling_derive_target(const json_t *key)
{
    return xstrdup(tree_text(key, "resourceId"));
}

char *appautoscaling_derive_action(const json_t *key)
{
    const char *name = tree_text(key, "name"), *namespace = tree_text(key, "serviceNamespace");
    const char *resource = tree_text(key, "resourceId");

    return name && namespace && resource ? xasprintf("%s-%s-%s", name, namespace, resource) : NULL;
}

/* Reads go by the path, so a policy that was made elsewhere would never be found. */
int appautoscaling_name_policy(json_t *params, const struct scope *s, struct error *err)
{
    json_auto_t *path = appautoscaling_parse_path(text_or(s->id, ""));
    AUTO_FREE char *name = name_of(s);

    if (path && !(tree_is(path, "resourceId", tree_text(params, "ResourceId")) &&
                  tree_is(path, "scalableDimension", tree_text(params, "ScalableDimension"))))
        return error_set(err, ERR_INVALID, "the external name names another target than the spec: set it to %s", name);
    tree_put_text(params, "PolicyName", name);
    return 0;
}

json_t *appautoscaling_pick_policy(json_t *item, const struct scope *s)
{
    AUTO_FREE char *name = name_of(s);

    return tree_is(item, "PolicyName", name) ? json_incref(item) : NULL;
}
