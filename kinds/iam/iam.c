#include "kinds/iam/hooks.h"

#include <ctype.h>

char *iam_after_slash(const char *id)
{
    const char *slash = strrchr(id, '/');

    return xstrdup(slash ? slash + 1 : id);
}

void iam_add_saml_provider(json_t *names, json_t *item, UNUSED const struct scope *s)
{
    AUTO_FREE char *name = iam_after_slash(text_or(tree_text(item, "Arn"), ""));

    if (*name)
        json_array_append_new(names, json_string(name));
}

/* IAM gives a certificate or key back with line ends of its own. */
json_t *iam_normal_pem(json_t *value)
{
    CLEANUP(buffer_free) struct buffer bare = { 0 };

    for (const char *c = text_or(json_string_value(value), ""); *c; c++)
        if (!isspace((unsigned char)*c))
            buffer_add(&bare, c, 1);
    return json_string(text_or(bare.data, ""));
}
