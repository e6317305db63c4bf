#include "common/engine/diff.h"
#include "kinds/route53resolver/hooks.h"

#include <arpa/inet.h>

json_t *route53resolver_normal_address(json_t *value)
{
    struct in6_addr address;
    char text[INET6_ADDRSTRLEN];

    if (inet_pton(AF_INET6, text_or(json_string_value(value), ""), &address) != 1)
        return json_incref(value);
    return json_string(inet_ntop(AF_INET6, &address, text, sizeof(text)));
}

static bool is_pinned(const json_t *wanted)
{
    return tree_get(wanted, "ip") || tree_get(wanted, "ipv6");
}

/* Takes the first of @spare that @wanted describes out of it, and returns a new reference to that, or NULL. */
static json_t *take_match(json_t *wanted, json_t *spare, const struct scope *s)
{
    json_t *present;

    TREE_EACH(present, spare) {
        if (!diff_same_item(kind_field(s->kind, "ipAddress"), wanted, present, s))
            continue;
        json_incref(present);
        json_array_remove(spare, present_index);
        return present;
    }
    return NULL;
}

/* Each wanted item needs an address of its own, and those that name one choose first. Returns a new array of the items
 * that got none, and leaves in @spare the addresses that nobody took. */
static json_t *pair_off(json_t *want, json_t *spare, const struct scope *s)
{
    json_t *missing = json_array(), *wanted;

    for (int pinned = 1; pinned >= 0; pinned--) {
        TREE_EACH(wanted, want) {
            if (is_pinned(wanted) != pinned)
                continue;
            json_auto_t *match = take_match(wanted, spare, s);

            if (!match)
                json_array_append(missing, wanted);
        }
    }
    return missing;
}

bool route53resolver_same_addresses(json_t *want, json_t *have, const struct scope *s)
{
    json_auto_t *spare = json_copy(have), *missing = pair_off(want, spare, s);

    return tree_is_zero(missing) && tree_is_zero(spare);
}

/* An endpoint needs two addresses at all times, so new ones come first. */
int route53resolver_plan_addresses(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *spare = json_copy(change->have), *missing = pair_off(change->want, spare, s);

    if (json_array_size(missing)) {
        json_auto_t *encoded = call_encode(change->field, missing, s);

        return call_plan(CALL("AssociateResolverEndpointIpAddress"),
                         json_pack("{s:O*}", "IpAddress", tree_get(encoded, "0")), s, call, err);
    }
    return call_plan(CALL("DisassociateResolverEndpointIpAddress"),
                     json_pack("{s:{s:s*, s:s*}}", "IpAddress", "IpId", tree_text(spare, "0.ipId"), "SubnetId",
                               tree_text(spare, "0.subnetId")),
                     s, call, err);
}

/* An address gets its IPv6 half when the endpoint becomes dual-stack, and only then can that be chosen. */
int route53resolver_shape_type(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *spare = json_copy(tree_get(s->have, "ipAddress")), *chosen = json_array();
    json_t *wanted;

    TREE_EACH(wanted, tree_get(s->want, "ipAddress")) {
        json_auto_t *before = json_copy(wanted);

        json_object_del(before, "ipv6");
        json_auto_t *present = tree_get(wanted, "ipv6") ? take_match(before, spare, s) : NULL;

        if (present)
            json_array_append_new(
                chosen, json_pack("{s:s, s:s}", "IpId", tree_text(present, "ipId"), "Ipv6", tree_text(wanted, "ipv6")));
    }
    if (tree_is(params, "ResolverEndpointType", "DUALSTACK") && json_array_size(chosen))
        tree_put(params, "UpdateIpAddresses", TAKE(chosen));
    return 0;
}
