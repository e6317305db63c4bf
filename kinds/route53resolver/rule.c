#include "kinds/route53resolver/hooks.h"

/* AWS ends a domain with a dot, which is all of the root's name. */
json_t *route53resolver_read_domain(json_t *found, UNUSED const struct scope *s)
{
    const char *name = json_string_value(found);

    return text_ends(name, ".") && name[1] ? json_stringn(name, strlen(name) - 1) : json_incref(found);
}

json_t *route53resolver_normal_domain(json_t *value)
{
    json_auto_t *bare = route53resolver_read_domain(value, NULL);

    return normal_lower(bare);
}
