#include "kinds/lambda/names.h"

#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/lambda/hooks.h"

#define LATEST "$LATEST"

const char *lambda_bare_name(const char *text)
{
    const char *whole = text_or(text, ""), *type = strstr(whole, ":function:");

    type = type ? type : strstr(whole, ":layer:");
    return type ? strchr(type + 1, ':') + 1 : whole;
}

char *lambda_target(const json_t *key)
{
    const char *name = lambda_bare_name(tree_text(key, "functionName")), *own = strchr(name, ':');
    const char *qualifier = text_or(tree_text(key, "qualifier"), own ? own + 1 : LATEST);
    int length = (int)strcspn(name, ":");

    return text_equal(qualifier, LATEST) ? xasprintf("%.*s", length, name)
                                         : xasprintf("%.*s:%s", length, name, qualifier);
}

json_t *lambda_normal_name(json_t *value)
{
    return json_string(lambda_bare_name(json_string_value(value)));
}

json_t *lambda_normal_qualifier(json_t *value)
{
    return tree_is(value, "", LATEST) ? json_string("") : json_incref(value);
}

/* For what a function or an alias has one of, and for what it has several of. */
char *lambda_canonical_target(const struct scope *s)
{
    return lambda_target(s->key);
}

char *lambda_canonical_part(const struct scope *s)
{
    AUTO_FREE char *target = lambda_target(s->key);

    return xasprintf("%s %s", target, s->id);
}

static char *joined(const json_t *key, char separator, const char *otherwise)
{
    const char *name = tree_text(key, "functionName"), *qualifier = text_or(tree_text(key, "qualifier"), otherwise);

    if (text_empty(name))
        return NULL;
    return qualifier ? xasprintf("%s%c%s", name, separator, qualifier) : xstrdup(name);
}

static json_t *parted(const char *text, char separator)
{
    const char *end = strchr(lambda_bare_name(text), separator);

    if (!end)
        return json_pack("{s:s}", "functionName", text);
    return json_pack("{s:s%, s:s}", "functionName", text, (size_t)(end - text), "qualifier", end + 1);
}

char *lambda_derive_with_colon(const json_t *key)
{
    return joined(key, ':', NULL);
}

json_t *lambda_parse_at_colon(const char *text)
{
    return parted(text, ':');
}

char *lambda_derive_with_slash(const json_t *key)
{
    return joined(key, '/', NULL);
}

json_t *lambda_parse_at_slash(const char *text)
{
    return parted(text, '/');
}

char *lambda_derive_with_comma(const json_t *key)
{
    return joined(key, ',', LATEST);
}

json_t *lambda_parse_at_comma(const char *text)
{
    return parted(text, ',');
}

static void add_target(json_t *names, const json_t *item, char separator)
{
    json_auto_t *key = json_pack("{s:s*}", "functionName", tree_text(item, "FunctionArn"));
    AUTO_FREE char *target = lambda_target(key);
    char *colon = strchr(target, ':');

    if (colon)
        *colon = separator;
    json_array_append_new(names, json_string(target));
}

void lambda_list_with_colon(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    add_target(names, item, ':');
}

void lambda_list_with_slash(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    add_target(names, item, '/');
}

bool lambda_is_unqualified(const struct scope *s)
{
    return !strchr(lambda_bare_name(tree_text(s->key, "functionName")), ':');
}

json_t *lambda_pick_target(json_t *item, const struct scope *s)
{
    json_auto_t *key = json_pack("{s:s*}", "functionName", tree_text(item, "FunctionArn"));
    AUTO_FREE char *listed = lambda_target(key);
    AUTO_FREE char *own = lambda_target(s->key);

    return text_equal(listed, own) ? json_incref(item) : NULL;
}
