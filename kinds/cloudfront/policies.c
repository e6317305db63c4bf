/* The policies that cache behaviours name. */
#include "common/engine/identity.h"
#include "kinds/cloudfront/hooks.h"

/* A list that AWS has must go with the behaviour that took it, even if the spec never had that list. */
int cloudfront_prepare_request_parts(json_t *want, UNUSED struct error *err)
{
    static const struct {
        const char *config, *behavior, *list;
    } parts[] = {
        { "cookiesConfig", "cookieBehavior", "cookies" },
        { "headersConfig", "headerBehavior", "headers" },
        { "queryStringsConfig", "queryStringBehavior", "queryStrings" },
    };

    for (size_t i = 0; i < ARRAY_LEN(parts); i++) {
        json_t *config = tree_get(want, parts[i].config);

        if (text_among(tree_text(config, parts[i].behavior), "none all allViewer") && !tree_get(config, parts[i].list))
            json_object_set_new(config, parts[i].list, json_null());
    }
    return 0;
}

int cloudfront_prepare_cache_key(json_t *want, struct error *err)
{
    return cloudfront_prepare_request_parts(tree_get(want, "parametersInCacheKeyAndForwardedToOrigin"), err);
}

/* An external name that is an id is that of a policy which has gone, and no name for the next. */
static const char *request_policy_name(const struct scope *s)
{
    const char *given = tree_text(s->names, "externalName");

    return text_empty(given) || kind_is_id(s->kind, given) ? tree_text(s->names, "name") : given;
}

int cloudfront_name_request_policy(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    tree_put_text(params, "Name", request_policy_name(s));
    return 0;
}

json_t *cloudfront_pick_request_policy(json_t *item, const struct scope *s)
{
    return tree_is(item, "OriginRequestPolicyConfig.Name", request_policy_name(s)) ? json_incref(item) : NULL;
}

static void drop_empty_members(json_t *structure)
{
    const char *name;
    json_t *member;
    void *next;

    json_object_foreach_safe(structure, next, name, member)
        if (json_is_object(member) && !json_object_size(member))
            json_object_del(structure, name);
}

/* A reply has an empty element for a security header that is not set, which in a request lacks its required members. */
int cloudfront_drop_empty_headers(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    drop_empty_members(tree_get(params, "SecurityHeadersConfig"));
    drop_empty_members(params);
    return 0;
}
