#include "common/util/text.h"
#include "kinds/lambda/hooks.h"

/* The first label of the URL's host. */
json_t *lambda_read_url_id(json_t *found, UNUSED const struct scope *s)
{
    const char *slashes = strstr(text_or(json_string_value(found), ""), "//");

    return slashes ? json_stringn(slashes + 2, strcspn(slashes + 2, ".")) : NULL;
}
