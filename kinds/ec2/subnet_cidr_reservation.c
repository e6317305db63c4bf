#include "kinds/ec2/hooks.h"

/* A new array of a reply's reservations, which come in one list for each family. */
static json_t *reservations_in(const json_t *reply)
{
    json_t *all = tree_collect(reply, "subnetIpv4CidrReservationSet");
    json_auto_t *more = tree_collect(reply, "subnetIpv6CidrReservationSet");

    json_array_extend(all, more);
    return all;
}

static json_t *pick(const json_t *reply, const char *member, const char *value)
{
    json_auto_t *all = reservations_in(reply);

    return value ? json_incref(tree_find(all, member, value)) : NULL;
}

json_t *ec2_pick_reservation(json_t *reply, const struct scope *s)
{
    return pick(reply, "subnetCidrReservationId", s->id);
}

json_t *ec2_pick_reservation_by_range(json_t *reply, const struct scope *s)
{
    json_auto_t *range = normal_cidr(tree_get(s->key, "cidrBlock"));

    return pick(reply, "cidr", json_string_value(range));
}

void ec2_list_reservations(json_t *names, json_t *reply, UNUSED const struct scope *s)
{
    json_auto_t *all = reservations_in(reply), *ids = tree_collect(all, "subnetCidrReservationId");

    json_array_extend(names, ids);
}
