#include "kinds/ec2/hooks.h"

/* CloudWatch Logs gives a group's ARN with ":*" at the end, and EC2 takes it without. */
json_t *ec2_normal_log_destination(json_t *value)
{
    const char *arn = json_string_value(value);

    return text_ends(arn, ":*") ? json_stringn(arn, strlen(arn) - 2) : json_incref(value);
}

int ec2_shape_flow_log(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const char *const types[][2] = {
        { "vpcId", "VPC" },
        { "subnetId", "Subnet" },
        { "eniId", "NetworkInterface" },
        { "transitGatewayId", "TransitGateway" },
        { "transitGatewayAttachmentId", "TransitGatewayAttachment" },
        { "regionalNatGatewayId", "RegionalNatGateway" },
    };

    for (size_t i = 0; i < ARRAY_LEN(types); i++)
        if (!text_empty(tree_text(s->want, types[i][0])))
            tree_put_text(params, "ResourceType", types[i][1]);
    tree_put(params, "LogDestination", ec2_normal_log_destination(tree_get(params, "LogDestination")));
    return 0;
}
