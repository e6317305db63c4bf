/* Upstream has the compression threshold as text, in which -1 stands for none. */
#include "kinds/apigateway/hooks.h"

enum { LARGEST_SIZE = 10485760 };

json_t *apigateway_write_size(json_t *value, UNUSED const struct scope *s)
{
    return tree_is(value, "", "-1") ? NULL : json_integer(strtoll(text_or(json_string_value(value), ""), NULL, 10));
}

json_t *apigateway_normal_size(json_t *value)
{
    json_auto_t *size = apigateway_write_size(value, NULL);

    return size ? tree_sprintf("%lld", json_integer_value(size)) : json_string("");
}

int apigateway_check_size(const json_t *want, const char *name, struct error *err)
{
    const char *text = text_or(tree_text(want, name), "-1");

    if (text_equal(text, "-1") || (!text[strspn(text, "0123456789")] && strtoll(text, NULL, 10) <= LARGEST_SIZE))
        return 0;
    return error_set(err, ERR_INVALID, "%s is \"%s\", and must be a number from -1 to %d", name, text, LARGEST_SIZE);
}
