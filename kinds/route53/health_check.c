#include "common/engine/diff.h"
#include "kinds/route53/route53.h"

#include <arpa/inet.h>
#include <ctype.h>

enum { CHECKER_REGIONS = 8 };

/* A create takes no tags, so a lost one is found by its caller reference. */
void route53_leave_untagged(UNUSED json_t *params, UNUSED json_t *tags, UNUSED const struct scope *s)
{
}

/* Upstream takes the type in any case, and AWS only in capitals. */
int route53_prepare_check(json_t *want, UNUSED struct error *err)
{
    AUTO_FREE char *type = xstrdup(tree_text(want, "type"));

    for (char *c = type; c && *c; c++)
        *c = (char)toupper((unsigned char)*c);
    tree_put_text(want, "type", type);
    return 0;
}

/* An update takes no empty value. It has a list of what to reset instead. */
int route53_shape_resets(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    static const char *const resettable[][2] = {
        { "ResourcePath", "ResourcePath" },
        { "FullyQualifiedDomainName", "FullyQualifiedDomainName" },
        { "ChildHealthChecks", "ChildHealthChecks.ChildHealthCheck" },
        { "Regions", "Regions.Region" },
    };
    json_auto_t *names = json_array();

    for (size_t i = 0; i < ARRAY_LEN(resettable); i++)
        if (tree_is_zero(tree_get(params, resettable[i][1])) && json_object_del(params, resettable[i][0]) == 0)
            json_array_append_new(names, json_string(resettable[i][0]));
    if (json_array_size(names))
        tree_put(params, "ResetElements.ResettableElementName", TAKE(names));
    return 0;
}

/* A check that runs from everywhere may list no region, or all. */
bool route53_same_regions(json_t *want, json_t *have, const struct scope *s)
{
    const struct field *field = kind_field(s->kind, "regions");
    json_auto_t *missing = diff_missing(field, want, have, s), *surplus = diff_surplus(field, want, have, s);

    if (!tree_count(want) && tree_count(have) >= CHECKER_REGIONS)
        return true;
    return !json_array_size(missing) && !json_array_size(surplus);
}

/* An IPv6 address has many spellings. */
json_t *route53_normal_address(json_t *value)
{
    struct in6_addr address;
    char text[INET6_ADDRSTRLEN];

    if (inet_pton(AF_INET6, text_or(json_string_value(value), ""), &address) != 1)
        return json_incref(value);
    return json_string(inet_ntop(AF_INET6, &address, text, sizeof(text)));
}
