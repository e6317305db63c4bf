#include "common/engine/listing.h"
#include "kinds/ec2/ec2.h"

#include <inttypes.h>

static const char *const destinations[] = { "destinationCidrBlock", "destinationIpv6CidrBlock",
                                            "destinationPrefixListId" };

static json_t *destination_of(const json_t *values)
{
    for (size_t i = 0; i < ARRAY_LEN(destinations); i++)
        if (!text_empty(tree_text(values, destinations[i])))
            return normal_cidr(tree_get(values, destinations[i]));
    return NULL;
}

char *ec2_route_id(const json_t *key)
{
    json_auto_t *destination = destination_of(key);
    const char *table = tree_text(key, "routeTableId");

    if (!destination || text_empty(table))
        return NULL;
    return xasprintf("r-%s%" PRIu32, table, text_crc32(json_string_value(destination)));
}

/* Upstream's other form: the table, an underscore and the destination. */
json_t *ec2_parse_route_id(const char *text)
{
    const char *mark = strchr(text, '_');

    if (!mark || !text_starts(text, "rtb-"))
        return NULL;
    size_t which = text_starts(mark + 1, "pl-") ? 2 : strchr(mark, ':') != NULL;

    return json_pack("{s:s%, s:s}", "routeTableId", text, (size_t)(mark - text), destinations[which], mark + 1);
}

json_t *ec2_pick_route(json_t *route, const struct scope *s)
{
    json_auto_t *wanted = destination_of(s->key), *destination = destination_of(route);

    return wanted && tree_equal(destination, wanted) ? json_incref(route) : NULL;
}

/* ReplaceRoute has a parameter of its own for the gateway "local". */
int ec2_shape_route_target(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_is(params, "GatewayId", "local")) {
        json_object_del(params, "GatewayId");
        json_object_set_new(params, "LocalTarget", json_true());
    }
    return 0;
}

/* A main table's routes are in its DefaultRouteTable. */
void ec2_list_routes(json_t *names, json_t *table, UNUSED const struct scope *s)
{
    bool is_main = tree_find(tree_get(table, "associationSet"), "main", "true") != NULL;
    json_t *route;

    TREE_EACH(route, tree_get(table, "routeSet")) {
        json_auto_t *destination = destination_of(route), *own = ec2_own_routes(route);
        const char *reason = tree_is(route, "gatewayId", "local") ? LISTING_AWS : LISTING_SERVICE;

        if (json_array_size(own))
            reason = is_main ? LISTING_INLINE : NULL;
        if (destination && tree_text(table, "routeTableId"))
            listing_add(names, tree_sprintf("%s_%s", tree_text(table, "routeTableId"), json_string_value(destination)),
                        reason);
    }
}
