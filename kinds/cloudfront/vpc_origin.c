#include "kinds/cloudfront/hooks.h"

/* Requests count the protocols themselves, so a wrong quantity would not be refused by CloudFront. */
int cloudfront_check_protocol_count(json_t *want, struct error *err)
{
    json_t *protocols = tree_get(want, "vpcOriginEndpointConfig.originSslProtocols"),
           *items = tree_get(protocols, "items");

    if (items && tree_get(protocols, "quantity") && tree_int(protocols, "quantity") != (int64_t)tree_count(items))
        return error_set(err, ERR_INVALID,
                         "vpcOriginEndpointConfig.originSslProtocols.quantity must be the number of its items");
    return 0;
}
