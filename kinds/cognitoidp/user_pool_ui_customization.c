#include "kinds/cognitoidp/hooks.h"

/* The spec's base64 may be broken into lines, and a request's may not. What is no base64 is left for AWS to refuse. */
json_t *cognitoidp_write_image(json_t *value, UNUSED const struct scope *s)
{
    size_t length = 0;
    AUTO_FREE char *bytes = text_unbase64(text_or(json_string_value(value), ""), &length);
    AUTO_FREE char *text = bytes ? text_base64(bytes, length) : NULL;

    if (tree_is_zero(value))
        return NULL;
    return text ? json_string(text) : json_incref(value);
}
