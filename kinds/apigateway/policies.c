/* The resource policies of REST APIs and of private domain names. */
#include "common/engine/document.h"
#include "kinds/apigateway/hooks.h"

#include <fnmatch.h>

#define OWN "execute-api:/"
#define POLICY_MEMBER "x-amazon-apigateway-policy"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* API Gateway escapes a policy once more than JSON needs. */
json_t *apigateway_read_policy(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *quoted = xasprintf("\"%s\"", text_or(json_string_value(found), ""));
    json_t *policy = json_loads(quoted, JSON_DECODE_ANY, NULL);

    return policy ? policy : json_incref(found);
}

/* What follows the ARN of the scope's own API or domain in @resource, or NULL if it starts with no such ARN. */
static const char *after_own_arn(const char *resource, const struct scope *s)
{
    const char *domain_id = text_or(tree_text(s->key, "domainNameId"), NULL);
    AUTO_FREE char *own = domain_id ? xasprintf(":/domainnames/%s+%s", tree_text(s->key, "domainName"), domain_id)
                                    : xasprintf(":%s", s->id);
    const char *at = resource ? strstr(resource, own) : NULL;
    AUTO_FREE char *head = at ? xstrndup(resource, (size_t)(at - resource)) : NULL;
    AUTO_FREE char *pattern = xasprintf("arn:*:execute-api:%s:[0-9]*", s->region);

    if (!head || fnmatch(pattern, head, 0) != 0)
        return NULL;
    at += strlen(own);
    if (*at == '/')
        return at + 1;
    return domain_id && !*at ? "*" : NULL;
}

/* Returns a new copy of @tree with those ARNs in their short form. */
static json_t *shortened(json_t *tree, const struct scope *s)
{
    const char *rest = after_own_arn(json_string_value(tree), s), *key;
    json_t *copy = rest ? tree_sprintf(OWN "%s", rest) : json_copy(tree), *inner;

    json_object_foreach(tree, key, inner)
        json_object_set_new(copy, key, text_equal(key, "Condition") ? json_incref(inner) : shortened(inner, s));
    for (size_t i = 0; i < json_array_size(tree); i++)
        json_array_set_new(copy, i, shortened(json_array_get(tree, i), s));
    return copy;
}

static json_t *meaning_of(json_t *policy, const struct scope *s)
{
    json_auto_t *tree = tree_load(json_string_value(policy)), *brief = tree ? shortened(tree, s) : NULL;
    AUTO_FREE char *text = brief ? tree_dump(brief) : xstrdup(text_or(json_string_value(policy), ""));
    json_auto_t *value = json_string(text);

    return normal_document(value);
}

/* AWS writes "execute-api:/" out as the ARN of what has the policy. */
bool apigateway_same_policy(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *wanted = meaning_of(want, s), *observed = meaning_of(have, s);

    return tree_equal(wanted, observed);
}

/* Where the outermost mapping of a JSON or YAML document starts: after any comments, directives and "---". */
static const char *first_content(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (*at == '#' || *at == '%')
            at += strcspn(at, "\n");
        else if (text_starts(at, "---"))
            at += strlen("---");
        else
            return at;
    }
}

/* An overwrite removes the API's policy unless the document has one, and a deployment made before it was put back would
 * be open to all. So the present policy goes into the document, as its first member. */
int apigateway_keep_policy(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const char *body = tree_text(params, "Body");
    json_auto_t *policy = tree_load(tree_text(s->have, "policy"));

    if (!body || !policy || !tree_is(s->have, "putRestApiMode", "overwrite") || strstr(body, POLICY_MEMBER))
        return 0;
    if (text_starts(body, BYTE_ORDER_MARK))
        body += strlen(BYTE_ORDER_MARK);
    AUTO_FREE char *text = tree_dump(policy);
    const char *first = first_content(body);
    int before = (int)(first - body), indent = 0;

    while (indent < before && body[before - indent - 1] == ' ')
        indent++;
    tree_put(params, "Body",
             *first == '{' ? tree_sprintf("%.*s{\"" POLICY_MEMBER "\": %s, %s", before, body, text, first + 1)
                           : tree_sprintf("%.*s" POLICY_MEMBER ": %s\n%*s%s", before, body, text, indent, "", first));
    return 0;
}
