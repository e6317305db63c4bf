#include "kinds/cognitoidp/hooks.h"

/* AWS returns the client secret, which must not reach the status. */
json_t *cognitoidp_read_details(json_t *found, UNUSED const struct scope *s)
{
    json_t *details = json_is_object(found) ? json_copy(found) : NULL;

    json_object_del(details, "client_secret");
    json_object_del(details, "private_key");
    return details;
}

/* AWS reports a certificate of its own among the details, and does not take it back. */
json_t *cognitoidp_write_details(json_t *value, UNUSED const struct scope *s)
{
    json_t *details = json_copy(value);

    json_object_del(details, "ActiveEncryptionCertificate");
    return details;
}

/* AWS adds the endpoints that it discovers, and does not return Apple's private key. */
bool cognitoidp_same_details(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    json_t *present = tree_get(s->raw, "ProviderDetails"), *value;
    const char *key;

    json_object_foreach(want, key, value) {
        json_t *theirs = json_object_get(present, key);
        bool unknown = !theirs && (text_equal(key, "private_key") || tree_is_zero(value));

        if (!unknown && !text_equal(key, "ActiveEncryptionCertificate") && !tree_equal(value, theirs))
            return false;
    }
    return true;
}

/* AWS maps username by itself. */
bool cognitoidp_same_mapping(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    json_auto_t *mapped = json_copy(have);

    if (!json_object_get(want, "username"))
        json_object_del(mapped, "username");
    return tree_equal(want, mapped);
}
