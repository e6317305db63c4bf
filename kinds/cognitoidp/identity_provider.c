#include "kinds/cognitoidp/hooks.h"

/* AWS returns the client secret, which must not reach the status. */
json_t *cognitoidp_read_details(json_t *found, UNUSED const struct scope *s)
{
    json_t *details = json_is_object(found) ? json_copy(found) : NULL;

    json_object_del(details, "client_secret");
    json_object_del(details, "private_key");
    return details;
}

/* AWS adds details of its own, so only a key that the spec has had counts as removed. progress.details has those. */
static bool is_removed(const char *key, const struct scope *s)
{
    return tree_find(tree_get(s->progress, "details"), "", key) &&
           !json_object_get(tree_get(s->want, "providerDetails"), key) &&
           !json_object_get(tree_get(s->initial, "providerDetails"), key);
}

int cognitoidp_note_details(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    json_auto_t *keys = json_array();
    const char *key;
    json_t *value;

    TREE_EACH(value, tree_get(s->progress, "details"))
        if (json_is_string(value))
            json_array_append(keys, value);
    json_object_foreach(tree_get(s->want, "providerDetails"), key, value)
        if (!tree_find(keys, "", key))
            json_array_append_new(keys, json_string(key));
    tree_put(s->progress, "details", TAKE(keys));
    return PLAN_NOTHING;
}

/* An update replaces all details, so a client secret that the spec does not hold goes back as it is. AWS reports a
 * certificate of its own among them, and does not take it back. */
json_t *cognitoidp_write_details(json_t *value, const struct scope *s)
{
    json_t *details = json_copy(value);

    if (!json_object_get(details, "client_secret") && !is_removed("client_secret", s))
        json_object_set(details, "client_secret", tree_get(s->raw, "ProviderDetails.client_secret"));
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
    json_object_foreach(present, key, value)
        if (is_removed(key, s))
            return false;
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
