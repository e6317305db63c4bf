#include "kinds/ec2/hooks.h"

/* Each field, and EC2's key for it. */
static const char *const options[][2] = {
    { "domainName", "domain-name" },
    { "domainNameServers", "domain-name-servers" },
    { "ntpServers", "ntp-servers" },
    { "netbiosNameServers", "netbios-name-servers" },
    { "netbiosNodeType", "netbios-node-type" },
    { "ipv6AddressPreferredLeaseTime", "ipv6-address-preferred-lease-time" },
};

/* Adds each option's values under its field's name. */
json_t *ec2_pick_dhcp_options(json_t *set, UNUSED const struct scope *s)
{
    json_t *copy = json_copy(set);

    for (size_t i = 0; i < ARRAY_LEN(options); i++) {
        json_t *option = tree_find(tree_get(set, "dhcpConfigurationSet"), "key", options[i][1]);

        tree_put(copy, options[i][0], option ? tree_collect(option, "valueSet.value") : NULL);
    }
    return copy;
}

int ec2_shape_dhcp_options(json_t *params, const struct scope *s, struct error *err)
{
    json_auto_t *all = json_array();

    for (size_t i = 0; i < ARRAY_LEN(options); i++)
        if (!tree_is_zero(tree_get(s->want, options[i][0])))
            json_array_append_new(
                all, json_pack("{s:s, s:o}", "Key", options[i][1], "Value", tree_collect(s->want, options[i][0])));
    if (!json_array_size(all))
        return error_set(err, ERR_MISSING, "set at least one option, such as domainNameServers");
    tree_put(params, "DhcpConfiguration", TAKE(all));
    return 0;
}

/* AWS does not mark a region's default. It has Amazon's resolver, the region's own domain, and nothing else. */
static bool is_default(json_t *set, const struct scope *s)
{
    AUTO_FREE char *domain =
        text_equal(s->region, "us-east-1") ? xstrdup("ec2.internal") : xasprintf("%s.compute.internal", s->region);
    json_auto_t *values = tree_collect(set, "dhcpConfigurationSet.valueSet.value");
    json_auto_t *tags = read_tags(tree_get(set, "tagSet"), s);

    return json_array_size(values) == 2 && tree_find(values, "", domain) &&
           tree_find(values, "", "AmazonProvidedDNS") && !tree_get(tags, OWNER_TAG) &&
           !text_starts(tree_text(tags, "crossplane-kind"), "vpcdhcpoptions.");
}

json_t *ec2_pick_default_dhcp_options(json_t *set, const struct scope *s)
{
    const char *owner = tree_text(s->want, "ownerId");

    return is_default(set, s) && (!owner || tree_is(set, "ownerId", owner)) ? json_incref(set) : NULL;
}

void ec2_list_default_dhcp_options(json_t *names, json_t *set, const struct scope *s)
{
    if (is_default(set, s))
        json_array_append(names, tree_get(set, "dhcpOptionsId"));
}

void ec2_list_own_dhcp_options(json_t *names, json_t *set, const struct scope *s)
{
    if (!is_default(set, s))
        json_array_append(names, tree_get(set, "dhcpOptionsId"));
}

/* Both parts of the id hold its separator. */
json_t *ec2_parse_dhcp_association(const char *text)
{
    const char *mark = strstr(text, "-vpc-");

    if (!mark || mark == text)
        return NULL;
    return json_pack("{s:s%, s:s}", "dhcpOptionsId", text, (size_t)(mark - text), "vpcId", mark + 1);
}

/* A VPC has one association, whatever its options. */
char *ec2_canonical_dhcp_association(const struct scope *s)
{
    return xstrdup(tree_text(s->key, "vpcId"));
}
