#include "kinds/secretsmanager/hooks.h"

/* The same secret may be given by its name, its ARN, or its ARN less the last seven characters. */
char *secretsmanager_canonical(const struct scope *s)
{
    const char *arn = text_or(tree_text(s->have, "arn"), NULL), *version = strchr(s->id, '|');

    return arn ? xasprintf("%s%s", arn, text_or(version, "")) : NULL;
}

bool secretsmanager_same_rotated_secret(json_t *want, json_t *have, const struct scope *s)
{
    const char *arn = text_or(tree_text(s->raw, "ARN"), ""), *given = text_or(json_string_value(want), "");

    return tree_equal(want, have) || text_equal(given, arn) || tree_equal(want, tree_get(s->raw, "Name")) ||
           (text_starts(arn, given) && strlen(given) + strlen("-random") == strlen(arn));
}
