#include "common/engine/diff.h"
#include "kinds/ec2/hooks.h"

/* One sort of address that an interface holds. The spec names them, by @list or @ordered, or gives a @count. */
static const struct holding {
    const char *list, *ordered, *count;
    const char *assign, *unassign, *list_param, *count_param;
    size_t uncounted;
} holdings[] = {
    { "privateIps", "privateIpList", "privateIpsCount", "AssignPrivateIpAddresses", "UnassignPrivateIpAddresses",
      "PrivateIpAddress", "SecondaryPrivateIpAddressCount", 1 },
    { "ipv4Prefixes", NOWHERE, "ipv4PrefixCount", "AssignPrivateIpAddresses", "UnassignPrivateIpAddresses",
      "Ipv4Prefix", "Ipv4PrefixCount" },
    { "ipv6Addresses", "ipv6AddressList", "ipv6AddressCount", "AssignIpv6Addresses", "UnassignIpv6Addresses",
      "Ipv6Addresses", "Ipv6AddressCount" },
    { "ipv6Prefixes", NOWHERE, "ipv6PrefixCount", "AssignIpv6Addresses", "UnassignIpv6Addresses", "Ipv6Prefix",
      "Ipv6PrefixCount" },
};

static const struct holding *holding_of(const char *name)
{
    const struct holding *h = holdings;

    while (!text_equal(name, h->list) && !text_equal(name, h->ordered) && !text_equal(name, h->count))
        h++;
    return h;
}

/* Takes @value. */
static int plan_with(const char *action, const char *param, json_t *value, const struct scope *s, json_t **call,
                     struct error *err)
{
    return call_plan(CALL(action), json_pack("{s:o}", param, value), s, call, err);
}

/* Old addresses go first, since an instance limits how many an interface holds. */
int ec2_plan_named(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const struct holding *h = holding_of(change->field->name);
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *surplus = diff_surplus(change->field, change->want, change->have, s);
    const char *primary = tree_text(s->have, "privateIp");

    if (primary && tree_find(surplus, "", primary))
        return error_set(err, ERR_INVALID,
                         "%s lacks the primary address %s, which cannot be removed: put it back, or "
                         "set privateIp to ask for a new interface",
                         change->path, primary);
    if (json_array_size(surplus))
        return plan_with(h->unassign, h->list_param, TAKE(surplus), s, call, err);
    return json_array_size(missing) ? plan_with(h->assign, h->list_param, TAKE(missing), s, call, err) : PLAN_NOTHING;
}

/* An instance's raw has its first interface as "primary". */
static bool is_primary_ipv6(const json_t *address, const struct scope *s)
{
    json_t *interface = tree_get(s->raw, "primary") ? tree_get(s->raw, "primary") : s->raw;

    return tree_is(tree_find(tree_get(interface, "ipv6AddressesSet"), "ipv6Address", json_string_value(address)),
                   "isPrimaryIpv6", "true");
}

int ec2_plan_counted(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const struct holding *h = holding_of(change->field->name);
    int64_t lacking = tree_int(change->want, "") - tree_int(change->have, "");
    json_t *held = tree_get(s->have, h->list);

    if (lacking > 0)
        return plan_with(h->assign, h->count_param, json_integer(lacking), s, call, err);
    json_auto_t *last = json_array();

    for (size_t i = json_array_size(held); i-- > h->uncounted && (int64_t)json_array_size(last) < -lacking;)
        if (!is_primary_ipv6(json_array_get(held, i), s))
            json_array_append(last, json_array_get(held, i));
    if (!json_array_size(last))
        return error_set(err, ERR_INVALID, "the primary IPv6 address cannot be removed: raise %s to 1", change->path);
    return plan_with(h->unassign, h->list_param, TAKE(last), s, call, err);
}

/* The primary address comes first. */
json_t *ec2_read_private_ips(json_t *found, UNUSED const struct scope *s)
{
    json_t *addresses = json_array(), *item;

    TREE_EACH(item, found)
        json_array_insert(addresses, tree_is(item, "primary", "true") ? 0 : json_array_size(addresses),
                          tree_get(item, "privateIpAddress"));
    return addresses;
}

json_t *ec2_read_secondary_count(json_t *found, UNUSED const struct scope *s)
{
    return json_integer(max64((int64_t)tree_count(found) - 1, 0));
}

json_t *ec2_normal_ipv6_host(json_t *value)
{
    json_auto_t *block = tree_sprintf("%s/128", text_or(json_string_value(value), ""));

    return normal_cidr(block);
}

/* The ordinary type has a name in replies only. Addresses but the primary one follow the create, which refuses most
 * ways to combine them. */
int ec2_shape_new_interface(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_is(params, "InterfaceType", "interface"))
        json_object_del(params, "InterfaceType");
    if (!tree_get(params, "PrivateIpAddress"))
        tree_put_text(params, "PrivateIpAddress", tree_text(s->want, "privateIps.0"));
    return 0;
}

int ec2_prepare_addresses(json_t *want, struct error *err)
{
    if (!tree_get(want, "privateIp"))
        tree_put_text(want, "privateIp", tree_text(want, "privateIpList.0"));
    if (!tree_find(tree_get(want, "privateIps"), "", tree_text(want, "privateIp")))
        json_array_append(tree_get(want, "privateIps"), tree_get(want, "privateIp"));
    for (const struct holding *h = holdings; h < holdings + ARRAY_LEN(holdings); h++) {
        const char *name = tree_count(tree_get(want, h->ordered)) ? h->ordered : h->list;
        int64_t named = (int64_t)tree_count(tree_get(want, name)), count = tree_int(want, h->count);

        if (count < 0 || (named && count && count != named - (int64_t)h->uncounted))
            return error_set(err, ERR_INVALID, "%s and %s disagree: remove one", name, h->count);
        /* Only one of the three may speak, or they would undo each other. */
        if (named)
            json_object_del(want, h->count);
        if (name == h->ordered)
            json_object_del(want, h->list);
    }
    return 0;
}
