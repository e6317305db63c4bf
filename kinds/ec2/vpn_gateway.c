#include "kinds/ec2/hooks.h"

#include <inttypes.h>

json_t *ec2_read_attached_vpc(json_t *attachments, UNUSED const struct scope *s)
{
    return json_incref(tree_get(tree_item(attachments, 0), "vpcId"));
}

char *ec2_vpn_attachment_id(const json_t *key)
{
    const char *vpc = tree_text(key, "vpcId"), *gateway = tree_text(key, "vpnGatewayId");

    if (text_empty(vpc) || text_empty(gateway))
        return NULL;
    AUTO_FREE char *both = xasprintf("%s-%s", vpc, gateway);

    return xasprintf("vpn-attachment-%" PRIx32, text_crc32(both));
}
