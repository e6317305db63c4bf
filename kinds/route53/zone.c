#include "common/engine/diff.h"
#include "common/engine/listing.h"
#include "common/util/partition.h"
#include "kinds/route53/route53.h"

#define REFERENCE_PREFIX "trimtab/"

enum { TAGS_PER_CALL = 10 };

bool route53_zone_is_id(const char *text)
{
    return strlen(text) > 4 && strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == strlen(text);
}

/* A create takes no tags, so trimtab's own go into the caller reference, before the client token. */
void route53_mark_reference(json_t *params, json_t *tags, UNUSED const struct scope *s)
{
    const char *retry = tree_text(tags, RETRY_TAG);

    tree_put(params, "CallerReference",
             tree_sprintf(REFERENCE_PREFIX "%s%s%s/", text_or(tree_text(tags, OWNER_TAG), ""), retry ? "+" : "",
                          text_or(retry, "")));
}

json_t *route53_read_marked_tags(json_t *found, const struct scope *s)
{
    const char *reference = tree_text(s->raw, "HostedZone.CallerReference");
    json_auto_t *parts = text_starts(reference, REFERENCE_PREFIX) ? tree_split(reference, "/") : NULL;
    json_auto_t *marks = tree_split(tree_text(parts, "1"), "+");
    json_t *tags = read_tags(found, s);

    json_object_set(tags, OWNER_TAG, json_array_get(marks, 0));
    json_object_set(tags, RETRY_TAG, json_array_get(marks, 1));
    return tags;
}

int route53_change_tags(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    json_t *params = json_object(), *items = json_object_size(drop) ? tags_as_keys(drop) : tags_as_pairs(put);

    while (json_array_size(items) > TAGS_PER_CALL)
        json_array_remove(items, TAGS_PER_CALL);
    tree_put(params, json_object_size(drop) ? "RemoveTagKeys.Key" : "AddTags.Tag", items);
    return call_plan(CALL("ChangeTagsForResource"), params, s, call, err);
}

json_t *route53_write_first_vpc(json_t *value, const struct scope *s)
{
    const json_t *vpc = tree_item(value, 0);
    const char *home = partition_named(tree_text(s->names, "partition"))->home_region;

    return vpc ? json_pack("{s:s, s:s*}", "VPCRegion", text_or(tree_text(vpc, "vpcRegion"), home), "VPCId",
                           tree_text(vpc, "vpcId"))
               : NULL;
}

/* Additions go first, since a private zone cannot lose its last VPC. */
int route53_plan_vpcs(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_auto_t *surplus = diff_surplus(change->field, change->want, change->have, s);
    bool adding = json_array_size(missing) > 0;

    return call_plan(adding ? &change->update->op : CALL("DisassociateVPCFromHostedZone"),
                     json_pack("{s:o*}", "VPC", route53_write_first_vpc(adding ? missing : surplus, s)), s, call, err);
}

int route53_zone_shape_create(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "VPC"))
        tree_put(params, "HostedZoneConfig.PrivateZone", json_true());
    return 0;
}

json_t *route53_read_recovery(json_t *found, UNUSED const struct scope *s)
{
    return json_boolean(
        text_among(json_string_value(found), "ENABLED ENABLING ENABLING_HOSTED_ZONE_LOCKED DISABLE_FAILED"));
}

json_t *route53_normal_id(json_t *value)
{
    AUTO_FREE char *id = route53_bare_id(json_string_value(value));

    return json_string(id);
}

json_t *route53_read_bare_id(json_t *found, UNUSED const struct scope *s)
{
    return route53_normal_id(found);
}

/* A private zone has no delegation set, and only its NS record names its servers. */
json_t *route53_read_servers(json_t *found, const struct scope *s)
{
    return found ? json_incref(found)
                 : tree_collect(s->raw, "servers." RECORD_SETS ".ResourceRecords.ResourceRecord.Value");
}

json_t *route53_read_first_server(UNUSED json_t *found, const struct scope *s)
{
    json_auto_t *servers = route53_read_servers(tree_get(s->raw, "DelegationSet.NameServers.NameServer"), s);

    return json_incref(tree_item(servers, 0));
}

json_t *route53_pick_namesake(json_t *zone, const struct scope *s)
{
    json_auto_t *name = route53_normal_name(tree_get(zone, "Name")),
                *wanted = route53_normal_name(tree_get(s->key, "name"));

    return tree_equal(name, wanted) ? json_pack("{s:o}", "Id", route53_read_bare_id(tree_get(zone, "Id"), s)) : NULL;
}

/* A zone that another AWS service made can only be changed through that service. */
void route53_list_zone(json_t *names, json_t *zone, const struct scope *s)
{
    if (tree_text(zone, "Id"))
        listing_add(names, route53_read_bare_id(tree_get(zone, "Id"), s),
                    tree_get(zone, "LinkedService") ? LISTING_SERVICE : NULL);
}

bool route53_is_private(const struct scope *s)
{
    return !tree_get(s->raw, "DelegationSet.NameServers.NameServer");
}

/* A private zone has no DNSSEC, and AWS refuses the question. */
bool route53_may_lose_dnssec(const struct scope *s)
{
    return s->deleting && !route53_is_private(s) && tree_true(s->want, "forceDestroy");
}
