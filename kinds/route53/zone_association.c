#include "kinds/route53/hooks.h"

/* ZONE:VPC, or ZONE:VPC:REGION as upstream writes it at a create. */
json_t *route53_parse_association_id(const char *text)
{
    json_auto_t *parts = tree_split(text, ":");

    if (json_array_size(parts) != 2 && json_array_size(parts) != 3)
        return NULL;
    return json_pack("{s:O, s:O, s:O*}", "zoneId", tree_get(parts, "0"), "vpcId", tree_get(parts, "1"), "vpcRegion",
                     tree_get(parts, "2"));
}
