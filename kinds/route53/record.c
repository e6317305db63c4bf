#include "common/engine/listing.h"
#include "kinds/route53/route53.h"

/* Raw is the record set as AWS lists it, and the name of its zone. */
json_t *route53_pick_record(json_t *item, const struct scope *s)
{
    const char *zone = tree_text(s->raw, "Zone");
    json_t *record = record_has_key(item, s->key, zone) ? json_copy(item) : NULL;

    tree_put_text(record, "Zone", zone);
    return record;
}

static bool is_text(const char *type)
{
    return text_among(type, "TXT SPF");
}

json_t *route53_read_values(json_t *found, const struct scope *s)
{
    json_t *values = found ? json_array() : NULL, *item;

    TREE_EACH(item, found) {
        const char *text = text_or(json_string_value(item), "");
        size_t quoted = is_text(tree_text(s->raw, "Type")) && strlen(text) > 1 && *text == '"' && text_ends(text, "\"");

        json_array_append_new(values, json_stringn(text + quoted, strlen(text) - (2 * quoted)));
    }
    return values;
}

json_t *route53_write_values(json_t *value, const struct scope *s)
{
    const char *quote = is_text(text_or(tree_text(s->want, "type"), tree_text(s->have, "type"))) ? "\"" : "";
    json_t *list = json_array(), *item;

    TREE_EACH(item, value)
        json_array_append_new(
            list,
            json_pack("{s:o}", "Value", tree_sprintf("%s%s%s", quote, text_or(json_string_value(item), ""), quote)));
    return list;
}

bool route53_same_name(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    AUTO_FREE char *wanted = record_full_name(json_string_value(want), tree_text(s->raw, "Zone"));

    return tree_is(s->have, "fqdn", wanted);
}

json_t *route53_read_failover(json_t *found, UNUSED const struct scope *s)
{
    return json_is_string(found) ? json_pack("{s:O}", "type", found) : NULL;
}

json_t *route53_read_latency(json_t *found, UNUSED const struct scope *s)
{
    return json_is_string(found) ? json_pack("{s:O}", "region", found) : NULL;
}

json_t *route53_read_weight(json_t *found, UNUSED const struct scope *s)
{
    json_auto_t *weight = tree_load(json_string_value(found));

    return json_is_integer(weight) ? json_pack("{s:O}", "weight", weight) : NULL;
}

/* A policy is compared whole: a weight of 0 is not the same as none, and a country replaces a continent. */
bool route53_same_policy(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    if (!json_object_size(want))
        return !have;
    json_auto_t *both = json_copy(want);
    const char *key;
    json_t *value;

    json_object_update_missing(both, have);
    json_object_foreach(both, key, value) {
        json_t *wanted = json_object_get(want, key), *observed = json_object_get(have, key);

        if (!tree_equal(wanted, observed) && !(tree_is_zero(wanted) && tree_is_zero(observed)))
            return false;
    }
    return have != NULL;
}

int route53_record_prepare(json_t *want, struct error *err)
{
    AUTO_FREE char *zone = route53_bare_id(tree_text(want, "zoneId"));

    if (*zone)
        tree_put_text(want, "zoneId", zone);
    if (tree_is(want, "name", ""))
        tree_put_text(want, "name", ".");
    if (!tree_get(want, "alias"))
        return 0;
    if (!tree_is_zero(tree_get(want, "ttl")))
        return error_set(err, ERR_INVALID, "an alias has its target's ttl: remove ttl");
    json_object_del(want, "ttl");
    return 0;
}

/* A name may be given with or without the zone's. */
char *route53_record_canonical(const struct scope *s)
{
    json_auto_t *key = json_copy(s->key);

    if (!text_empty(tree_text(s->have, "fqdn")))
        tree_put_text(key, "name", tree_text(s->have, "fqdn"));
    return route53_record_derive_id(key);
}

int route53_record_adoptable(const struct scope *s, const json_t *named, struct error *err)
{
    if (tree_true(s->have, "allowOverwrite") || (tree_is(named, "zoneId", tree_text(s->key, "zoneId")) &&
                                                 record_has_key(s->raw, named, tree_text(s->raw, "Zone"))))
        return 0;
    return error_set(err, ERR_INVALID,
                     "the zone already has the %s record %s, which is not this object's; to take it over, set "
                     "allowOverwrite, or the annotation crossplane.io/external-name to %s",
                     text_or(tree_text(s->have, "type"), "?"), text_or(tree_text(s->have, "fqdn"), "?"), s->id);
}

/* After a move whose reply was lost. The new name may be somebody else's, so the record must have our answer too. */
json_t *route53_pick_moved(json_t *item, const struct scope *s)
{
    struct scope listed = { .raw = item };
    json_auto_t *found = tree_collect(item, "ResourceRecords.ResourceRecord.Value"),
                *values = route53_read_values(found, &listed);
    json_auto_t *target = route53_normal_name(tree_get(item, "AliasTarget.DNSName"));
    json_auto_t *wanted_target = route53_normal_name(tree_get(s->want, "alias.name"));
    json_t *wanted = tree_get(s->want, "records"), *value;
    AUTO_FREE char *id = route53_record_derive_id(s->key);

    TREE_EACH(value, values)
        if (!tree_find(wanted, "", json_string_value(value)))
            return NULL;
    if (tree_count(values) != tree_count(wanted) || !tree_equal(target, wanted_target) ||
        !record_has_key(item, s->key, tree_text(s->raw, "Zone")))
        return NULL;
    return json_pack("{s:s}", "Id", id);
}

int route53_keep_apex(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    return route53_is_apex(s->raw, tree_text(s->raw, "Zone")) ? PLAN_RELEASE : PLAN_NOTHING;
}

void route53_list_record(json_t *names, json_t *item, const struct scope *s)
{
    json_auto_t *key = json_pack("{s:s, s:O*, s:O*, s:O*}", "zoneId", s->id, "name", tree_get(item, "Name"), "type",
                                 tree_get(item, "Type"), "setIdentifier", tree_get(item, "SetIdentifier"));
    AUTO_FREE char *id = route53_record_derive_id(key);

    if (tree_get(item, "TrafficPolicyInstanceId"))
        listing_add(names, json_string(id), LISTING_SERVICE);
    else
        listing_add(names, json_string(id), tree_is(item, "Type", "SOA") ? LISTING_AWS : NULL);
}
