/* The entries of a network ACL: as NetworkACLRule objects, and within a DefaultNetworkACL. */
#include "common/engine/diff.h"
#include "common/engine/listing.h"
#include "kinds/ec2/hooks.h"

#include <inttypes.h>

enum { LAST_RULE = 32766, LAST_PROTOCOL = 255, LAST_PORT = 65535 };
/* By default a direction holds 20 rules, and AWS's own two may count among them. */
enum { USUAL_ROOM = 18 };

/* IANA's keywords, in the order of their numbers from 0. */
static const char protocol_names[] =
    "hopopt icmp igmp ggp ipv4 st tcp cbt egp igp bbn-rcc-mon nvp-ii pup argus emcon xnet chaos udp mux dcn-meas "
    "hmp prm xns-idp trunk-1 trunk-2 leaf-1 leaf-2 rdp irtp iso-tp4 netblt mfe-nsp merit-inp dccp 3pc idpr xtp "
    "ddp idpr-cmtp tp++ il ipv6 sdrp ipv6-route ipv6-frag idrp rsvp gre dsr bna esp ah i-nlsp swipe narp mobile "
    "tlsp skip ipv6-icmp ipv6-nonxt ipv6-opts 61 cftp 63 sat-expak kryptolan rvd ippc 68 sat-mon visa ipcv cpnx "
    "cphb wsn pvp br-sat-mon sun-nd wb-mon wb-expak iso-ip vmtp secure-vmtp vines ttp nsfnet-igp dgp tcf eigrp "
    "ospfigp sprite-rpc larp mtp ax.25 ipip micp scc-sp etherip encap 99 gmtp ifmp pnni pim aris scps qnx a/n "
    "ipcomp snp compaq-peer ipx-in-ip vrrp pgm 114 l2tp ddx iatp stp srp uti smp sm ptp isis-over-ipv4 fire crtp "
    "crudp sscopmce iplt sps pipe sctp fc rsvp-e2e-ignore mobility-header udplite mpls-in-ip manet hip shim6 wesp "
    "rohc";

/* EC2 takes and reports a protocol only by its number. */
json_t *ec2_normal_acl_protocol(json_t *value)
{
    static const char *const aliases[][2] = { { "all", "-1" }, { "icmpv6", "58" }, { "ospf", "89" }, { "dd", "116" } };
    json_auto_t *lower = normal_lower(value);
    const char *text = text_or(json_string_value(lower), "");

    for (size_t i = 0; i < ARRAY_LEN(aliases); i++)
        if (text_equal(text, aliases[i][0]))
            return json_string(aliases[i][1]);
    if (!text[strspn(text, "-0123456789")])
        return TAKE(lower);
    json_auto_t *names = tree_split(protocol_names, " ");
    json_t *name;

    TREE_EACH(name, names)
        if (tree_equal(name, lower))
            return tree_sprintf("%zu", name_index);
    return TAKE(lower);
}

static bool has_ports(const char *protocol)
{
    return text_among(protocol, "6 17");
}

static bool has_types(const char *protocol, bool ipv4)
{
    return text_equal(protocol, "1") || (text_equal(protocol, "58") && !ipv4);
}

static bool is_protocol(const char *text)
{
    return text_equal(text, "-1") ||
           (*text && !text[strspn(text, "0123456789")] && strtol(text, NULL, 10) <= LAST_PROTOCOL);
}

/* AWS ignores ports and types that the protocol lacks, and does not report them. */
static int prepare_entry(json_t *entry, const char *number, const char *action, struct error *err)
{
    json_auto_t *normal = ec2_normal_acl_protocol(tree_get(entry, "protocol"));
    json_auto_t *verdict = normal_lower(tree_get(entry, action));
    const char *protocol = json_string_value(normal);

    if (tree_get(entry, number) && (tree_int(entry, number) < 1 || tree_int(entry, number) > LAST_RULE))
        return error_set(err, ERR_INVALID, "%s must be from 1 to %d", number, LAST_RULE);
    if (verdict && !text_among(json_string_value(verdict), "allow deny"))
        return error_set(err, ERR_INVALID, "%s must be allow or deny", action);
    if (!protocol)
        return 0;
    if (!is_protocol(protocol))
        return error_set(err, ERR_INVALID, "the protocol \"%s\" is not known: give its number", protocol);
    if (!has_ports(protocol)) {
        json_object_del(entry, "fromPort");
        json_object_del(entry, "toPort");
    }
    if (!has_types(protocol, !text_empty(tree_text(entry, "cidrBlock")))) {
        json_object_del(entry, "icmpType");
        json_object_del(entry, "icmpCode");
    }
    return 0;
}

static json_t *pair_of(const json_t *given, const char *first, const char *second)
{
    return json_pack("{s:I, s:I}", first, (json_int_t)tree_int(given, first), second,
                     (json_int_t)tree_int(given, second));
}

int ec2_shape_acl_entry(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    tree_put(params, "Protocol", ec2_normal_acl_protocol(tree_get(params, "Protocol")));
    tree_put(params, "RuleAction", normal_lower(tree_get(params, "RuleAction")));
    const char *protocol = tree_text(params, "Protocol");
    bool ipv4 = !text_empty(tree_text(params, "CidrBlock"));

    json_object_del(params, ipv4 ? "Ipv6CidrBlock" : "CidrBlock");
    tree_put(params, "PortRange", has_ports(protocol) ? pair_of(tree_get(params, "PortRange"), "From", "To") : NULL);
    tree_put(params, "Icmp", has_types(protocol, ipv4) ? pair_of(tree_get(params, "Icmp"), "Type", "Code") : NULL);
    return 0;
}

/* ---- NetworkACLRule ---- */

int ec2_prepare_acl_rule(json_t *want, struct error *err)
{
    return prepare_entry(want, "ruleNumber", "ruleAction", err);
}

/* An update also carries the present range, which may be of the other family. */
int ec2_shape_acl_rule(json_t *params, const struct scope *s, struct error *err)
{
    if (!text_empty(tree_text(s->want, "ipv6CidrBlock")))
        json_object_del(params, "CidrBlock");
    tree_put(params, "Egress", json_boolean(tree_true(s->key, "egress")));
    return ec2_shape_acl_entry(params, s, err);
}

static const char *egress_of(const json_t *values)
{
    return tree_true(values, "egress") || tree_is(values, "egress", "true") ? "true" : "false";
}

char *ec2_acl_rule_id(const json_t *key)
{
    const char *acl = tree_text(key, "networkAclId"), *protocol = tree_text(key, "protocol");

    if (text_empty(acl) || text_empty(protocol) || !tree_get(key, "ruleNumber"))
        return NULL;
    AUTO_FREE char *text =
        xasprintf("%s-%" PRId64 "-%s-%s-", acl, tree_int(key, "ruleNumber"), egress_of(key), protocol);

    return xasprintf("nacl-%" PRIu32, text_crc32(text));
}

/* Terraform's other form: ACL:NUMBER:PROTOCOL:EGRESS. */
json_t *ec2_parse_acl_rule_id(const char *text)
{
    json_auto_t *parts = tree_split(text, ":"), *number = tree_load(tree_text(parts, "1"));

    if (json_array_size(parts) != 4 || !text_starts(text, "acl-") || !json_is_integer(number) ||
        !text_among(tree_text(parts, "3"), "true false"))
        return NULL;
    return json_pack("{s:s, s:O, s:s, s:b}", "networkAclId", tree_text(parts, "0"), "ruleNumber", number, "protocol",
                     tree_text(parts, "2"), "egress", tree_is(parts, "3", "true"));
}

/* An ACL has one rule for a number and a direction, whatever its protocol. */
char *ec2_canonical_acl_rule(const struct scope *s)
{
    const char *acl = tree_text(s->key, "networkAclId");

    return acl ? xasprintf("%s:%" PRId64 ":%s", acl, tree_int(s->key, "ruleNumber"), egress_of(s->key)) : NULL;
}

static long long number_of(const json_t *entry)
{
    return strtoll(text_or(tree_text(entry, "ruleNumber"), "0"), NULL, 10);
}

json_t *ec2_pick_acl_entry(json_t *entry, const struct scope *s)
{
    bool same = number_of(entry) == tree_int(s->key, "ruleNumber") && text_equal(egress_of(entry), egress_of(s->key));

    return same && number_of(entry) <= LAST_RULE ? json_incref(entry) : NULL;
}

/* A default ACL's rules are in its DefaultNetworkACL. */
void ec2_list_acl_rules(json_t *names, json_t *acl, UNUSED const struct scope *s)
{
    const char *id = tree_text(acl, "networkAclId"), *held = tree_is(acl, "default", "true") ? LISTING_INLINE : NULL;
    json_t *entry;

    TREE_EACH(entry, id ? tree_get(acl, "entrySet") : NULL)
        if (tree_text(entry, "protocol"))
            listing_add(
                names,
                tree_sprintf("%s:%lld:%s:%s", id, number_of(entry), tree_text(entry, "protocol"), egress_of(entry)),
                number_of(entry) > LAST_RULE ? LISTING_AWS : held);
}

/* ---- DefaultNetworkACL ---- */

static const char *const sides[] = { "ingress", "egress" };

/* The first of @entries that has the number of @entry, or NULL. */
static json_t *counterpart(json_t *entries, const json_t *entry)
{
    json_t *other;

    TREE_EACH(other, entries)
        if (tree_int(other, "ruleNo") == tree_int(entry, "ruleNo"))
            return other;
    return NULL;
}

/* Such a rule looks narrow, and AWS would apply it to everything. */
static bool limits_ports_in_vain(const json_t *entry)
{
    json_auto_t *protocol = ec2_normal_acl_protocol(tree_get(entry, "protocol"));
    int64_t last = tree_int(entry, "toPort");

    return tree_is(protocol, "", "-1") && (tree_int(entry, "fromPort") > 0 || (last > 0 && last < LAST_PORT));
}

int ec2_prepare_acl_entries(json_t *want, struct error *err)
{
    for (size_t i = 0; i < ARRAY_LEN(sides); i++) {
        json_t *entries = tree_get(want, sides[i]), *entry;

        TREE_EACH(entry, entries) {
            bool ranged = !text_empty(text_or(tree_text(entry, "cidrBlock"), tree_text(entry, "ipv6CidrBlock")));

            if (!ranged || !tree_get(entry, "ruleNo") || !tree_get(entry, "action") || !tree_get(entry, "protocol"))
                return error_set(err, ERR_INVALID, "%s %zu needs a ruleNo, an action, a protocol and a range", sides[i],
                                 entry_index);
            if (limits_ports_in_vain(entry))
                return error_set(
                    err, ERR_INVALID,
                    "%s %zu is for all protocols, and so for all ports: name tcp or udp, or set both ports to 0",
                    sides[i], entry_index);
            if (prepare_entry(entry, "ruleNo", "action", err) < 0)
                return error_wrap(err, "%s %zu", sides[i], entry_index);
            if (counterpart(entries, entry) != entry)
                return error_set(err, ERR_INVALID, "%s %zu repeats an earlier ruleNo", sides[i], entry_index);
        }
    }
    return 0;
}

static int remove_entry(const char *side, const json_t *entry, const struct scope *s, json_t **call, struct error *err)
{
    if (!entry)
        return PLAN_NOTHING;
    return call_plan(CALL("DeleteNetworkAclEntry"),
                     json_pack("{s:I, s:b}", "RuleNumber", (json_int_t)tree_int(entry, "ruleNo"), "Egress",
                               text_equal(side, "egress")),
                     s, call, err);
}

/* The first present entry whose number the spec lacks, or NULL. */
static json_t *first_unwanted(const struct change *change)
{
    json_t *entry;

    TREE_EACH(entry, change->have)
        if (!counterpart(change->want, entry))
            return entry;
    return NULL;
}

/* While there is room, new rules come before old ones go. A changed one is replaced in one call. */
int ec2_plan_acl_entries(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    const struct field one = { "entry", FIELD_BLOCK, .fields = change->field->fields };
    json_auto_t *missing = diff_missing(change->field, change->want, change->have, s);
    json_t *entry = json_array_get(missing, 0), *unwanted = first_unwanted(change);

    if (!entry || (unwanted && json_array_size(change->have) >= USUAL_ROOM && !counterpart(change->have, entry)))
        return remove_entry(change->path, unwanted, s, call, err);
    json_t *params = call_encode(&one, entry, s);

    tree_put(params, "Egress", json_boolean(text_equal(change->path, "egress")));
    return call_plan(counterpart(change->have, entry) ? CALL("ReplaceNetworkAclEntry") : CALL("CreateNetworkAclEntry"),
                     params, s, call, err);
}

int ec2_empty_unnamed_acl_sides(const struct scope *s, json_t **call, struct error *err)
{
    for (size_t i = 0; i < ARRAY_LEN(sides); i++)
        if (!tree_get(s->want, sides[i]) && tree_count(tree_get(s->have, sides[i])))
            return remove_entry(sides[i], tree_item(tree_get(s->have, sides[i]), 0), s, call, err);
    return PLAN_NOTHING;
}

bool ec2_same_among(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_t *item;

    TREE_EACH(item, want)
        if (!tree_find(have, "", json_string_value(item)))
            return false;
    return true;
}
