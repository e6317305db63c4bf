#include "kinds/firehose/hooks.h"

/* A bucket's key is taken away by a member of its own. */
json_t *firehose_write_key(json_t *value, UNUSED const struct scope *s)
{
    return tree_is_zero(value) ? json_pack("{s:s}", "NoEncryptionConfig", "NoEncryption")
                               : json_pack("{s:{s:O}}", "KMSEncryptionConfig", "AWSKMSKeyARN", value);
}

json_t *firehose_read_encrypted(json_t *found, UNUSED const struct scope *s)
{
    return json_boolean(text_among(json_string_value(found), "ENABLED ENABLING DISABLING_FAILED"));
}

json_t *firehose_write_encryption(json_t *value, UNUSED const struct scope *s)
{
    const char *key = text_or(tree_text(value, "keyArn"), NULL);

    if (!tree_true(value, "enabled"))
        return NULL;
    return json_pack("{s:s, s:s*}", "KeyType",
                     text_or(tree_text(value, "keyType"), key ? "CUSTOMER_MANAGED_CMK" : "AWS_OWNED_CMK"), "KeyARN",
                     key);
}
