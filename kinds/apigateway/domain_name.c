/* Custom domain names and their base paths. A private domain has an id, which is a part of both kinds' external names.
 */
#include "kinds/apigateway/hooks.h"

#define COLLECTION "/domainnames/"

/* A private domain's ARN ends in NAME+ID. */
char *apigateway_domain_in(const char *id)
{
    const char *collection = strstr(id, COLLECTION);
    char *name = xstrdup(collection ? collection + strlen(COLLECTION) : id), *plus = strchr(name, '+');

    if (plus)
        *plus = '/';
    return name;
}

/* A public domain's id is empty and not absent, so that no earlier key fills it in. */
json_t *apigateway_parse_domain(const char *text)
{
    const char *slash = strchr(text, '/');

    return json_pack("{s:s%, s:s}", "domainName", text, strcspn(text, "/"), "domainNameId", slash ? slash + 1 : "");
}

static json_t *name_of(const json_t *domain)
{
    const char *id = tree_text(domain, "domainNameId");

    return tree_sprintf("%s%s%s", text_or(tree_text(domain, "domainName"), ""), id ? "/" : "", text_or(id, ""));
}

/* A public and a private domain can have one name, and are not in each other's way. */
json_t *apigateway_pick_domain(json_t *item, const struct scope *s)
{
    bool private = tree_is(s->want, "endpointConfiguration.types.0", "PRIVATE");
    AUTO_FREE char *listed = text_lower(text_or(tree_text(item, "domainName"), ""));
    AUTO_FREE char *wanted = text_lower(text_or(tree_text(s->key, "domainName"), ""));

    if (!text_equal(listed, wanted) || private != (tree_text(item, "domainNameId") != NULL))
        return NULL;
    return json_pack("{s:o}", "domainName", name_of(item));
}

void apigateway_add_domain(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    json_array_append_new(names, name_of(item));
}

/* Not every partition reports the ARN. */
json_t *apigateway_read_domain_arn(json_t *found, const struct scope *s)
{
    if (json_is_string(found))
        return json_incref(found);
    return tree_sprintf("arn:%s:apigateway:%s::" COLLECTION "%s", text_or(tree_text(s->names, "partition"), "aws"),
                        s->region, s->id);
}

char *apigateway_derive_mapping(const json_t *key)
{
    const char *domain = tree_text(key, "domainName"), *id = text_or(tree_text(key, "domainNameId"), "");

    if (!domain)
        return NULL;
    return xasprintf("%s/%s%s%s", domain, text_or(tree_text(key, "basePath"), ""), *id ? "/" : "", id);
}

json_t *apigateway_parse_mapping(const char *text)
{
    AUTO_FREE char *copy = xstrdup(text);
    char *id = copy;
    const char *domain = strsep(&id, "/"), *path = strsep(&id, "/");

    if (!*domain || !path)
        return NULL;
    return json_pack("{s:s, s:s*, s:s*}", "domainName", domain, "basePath", *path ? path : NULL, "domainNameId", id);
}

/* A path of several parts is an APIMapping's, of API Gateway v2. */
void apigateway_add_mapping(json_t *names, json_t *item, const struct scope *s)
{
    const char *path = text_or(tree_text(item, "basePath"), "/");
    json_auto_t *key = json_copy(s->key);

    tree_put_text(key, "basePath", text_equal(path, "(none)") ? NULL : path);
    AUTO_FREE char *name = strchr(path, '/') ? NULL : apigateway_derive_mapping(key);

    json_array_append_new(names, json_string(name));
}
