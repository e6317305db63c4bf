#include "kinds/ec2/hooks.h"

#include <inttypes.h>

char *ec2_endpoint_group_id(const json_t *key)
{
    const char *endpoint = tree_text(key, "vpcEndpointId"), *group = tree_text(key, "securityGroupId");

    return endpoint && group ? xasprintf("a-%s%" PRIu32, endpoint, text_crc32(group)) : NULL;
}

/* ENDPOINT/GROUP, as Terraform imports it. */
json_t *ec2_parse_endpoint_group_id(const char *text)
{
    json_auto_t *parts = tree_split(text, "/");

    if (json_array_size(parts) != 2)
        return NULL;
    return json_pack("{s:O, s:O}", "vpcEndpointId", tree_get(parts, "0"), "securityGroupId", tree_get(parts, "1"));
}
