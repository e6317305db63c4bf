#include "kinds/ec2/hooks.h"

static const char *asn_of(const json_t *gateway)
{
    return text_or(tree_text(gateway, "bgpAsnExtended"), text_or(tree_text(gateway, "bgpAsn"), "65000"));
}

static bool agree(const json_t *a, const json_t *b, const char *name)
{
    return text_equal(text_or(tree_text(a, name), ""), text_or(tree_text(b, name), ""));
}

/* AWS tells devices apart by address, ASN and name. One with no fixed address has a certificate in its place. */
json_t *ec2_pick_same_device(json_t *item, const struct scope *s)
{
    bool same = agree(item, s->key, "ipAddress") && agree(item, s->key, "deviceName") &&
                text_equal(asn_of(item), asn_of(s->key)) &&
                (tree_text(s->key, "ipAddress") || agree(item, s->key, "certificateArn"));

    return same ? json_incref(item) : NULL;
}
