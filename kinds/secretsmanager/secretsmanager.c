#include "kinds/secretsmanager/hooks.h"

/* The same secret may be given by its name, its ARN, or its ARN less the last seven characters. */
char *secretsmanager_canonical(const struct scope *s)
{
    const char *arn = text_or(tree_text(s->have, "arn"), NULL), *version = strchr(s->id, '|');

    return arn ? xasprintf("%s%s", arn, text_or(version, "")) : NULL;
}

bool secretsmanager_same_rotated_secret(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) || tree_equal(want, tree_get(s->raw, "ARN")) ||
           tree_equal(want, tree_get(s->raw, "Name"));
}
