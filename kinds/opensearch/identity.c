/* How a domain and its settings are named and found. */
#include "common/util/partition.h"
#include "kinds/opensearch/hooks.h"

#define POLICY_PREFIX "esd-policy-"

char *opensearch_domain_derive(const json_t *key)
{
    const char *name = tree_text(key, "domainName"), *region = tree_text(key, "region");
    const char *account = tree_text(key, "account");

    if (text_empty(name) || !region || !account)
        return NULL;
    return xasprintf("arn:%s:es:%s:%s:domain/%s", partition_of(region)->id, region, account, name);
}

/* An ARN's account and region count, so that one from elsewhere does not stand for its namesake here. */
json_t *opensearch_domain_parse(const char *text)
{
    json_auto_t *parts = tree_split(text, ":/");

    if (!text_starts(text, "arn:"))
        return json_array_size(parts) == 1 ? json_pack("{s:O}", "domainName", tree_get(parts, "0")) : NULL;
    if (json_array_size(parts) != 7 || !tree_is(parts, "5", "domain"))
        return NULL;
    return json_pack("{s:O, s:O, s:O}", "region", tree_get(parts, "3"), "account", tree_get(parts, "4"), "domainName",
                     tree_get(parts, "6"));
}

char *opensearch_domain_canonical(const struct scope *s)
{
    return xstrdup(tree_text(s->key, "domainName"));
}

char *opensearch_policy_derive(const json_t *key)
{
    const char *name = tree_text(key, "domainName");

    return text_empty(name) ? NULL : xasprintf(POLICY_PREFIX "%s", name);
}

json_t *opensearch_policy_parse(const char *text)
{
    if (!text_starts(text, POLICY_PREFIX) || text_equal(text, POLICY_PREFIX))
        return NULL;
    return json_pack("{s:s}", "domainName", text + strlen(POLICY_PREFIX));
}

/* AWS tells a domain's state by several switches, and a new domain is of no use until it has an endpoint. */
static const char *state_of(const json_t *domain)
{
    const char *status = tree_text(domain, "DomainProcessingStatus");

    if (tree_true(domain, "Deleted"))
        return "Deleting";
    if (text_among(status, "Creating Isolated"))
        return status;
    if (!tree_get(domain, "Endpoint") && tree_is_zero(tree_get(domain, "Endpoints")))
        return "Creating";
    return tree_true(domain, "Processing") || tree_true(domain, "UpgradeProcessing") ? "Modifying" : "Active";
}

json_t *opensearch_with_state(json_t *item, UNUSED const struct scope *s)
{
    json_t *domain = json_copy(item);

    tree_put_text(domain, "State", state_of(item));
    return domain;
}
