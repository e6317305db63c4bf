/* The identities of the settings that belong to a pool or to one of its clients. */
#include "kinds/cognitoidp/hooks.h"

#define EVERY_CLIENT "ALL"

static json_t *parse(const char *text, const char *separator)
{
    json_auto_t *parts = tree_split(text, separator);

    if (!strchr(text_or(tree_text(parts, "0"), ""), '_') || json_array_size(parts) > 2)
        return NULL;
    return json_pack("{s:O, s:O*}", "userPoolId", tree_get(parts, "0"), "clientId", tree_get(parts, "1"));
}

char *cognitoidp_risk_derive(const json_t *key)
{
    const char *pool = tree_text(key, "userPoolId"), *client = text_or(tree_text(key, "clientId"), "");

    return text_empty(pool) ? NULL : xasprintf("%s%s%s", pool, *client ? ":" : "", client);
}

json_t *cognitoidp_risk_parse(const char *text)
{
    return parse(text, ":");
}

char *cognitoidp_branding_derive(const json_t *key)
{
    const char *pool = tree_text(key, "userPoolId");

    return text_empty(pool) ? NULL : xasprintf("%s,%s", pool, text_or(tree_text(key, "clientId"), EVERY_CLIENT));
}

json_t *cognitoidp_branding_parse(const char *text)
{
    return parse(text, ",");
}

/* A client with no branding of its own is answered with its pool's, and a pool with none with an empty one. */
json_t *cognitoidp_pick_branding(json_t *item, const struct scope *s)
{
    bool own = text_equal(text_or(tree_text(item, "ClientId"), EVERY_CLIENT),
                          text_or(tree_text(s->key, "clientId"), EVERY_CLIENT));
    bool empty = tree_is_zero(tree_get(item, "CSS")) && tree_is_zero(tree_get(item, "ImageUrl"));

    return own && !empty ? json_incref(item) : NULL;
}
