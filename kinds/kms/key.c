#include "kinds/kms/hooks.h"

char *kms_key_canonical(const struct scope *s)
{
    json_auto_t *given = json_string(s->id), *plain = normal_kms_key(given);

    return xstrdup(json_string_value(plain));
}

json_t *kms_pick_tag(json_t *tag, UNUSED const struct scope *s)
{
    return json_pack("{s:O*, s:O*}", "Key", tree_get(tag, "TagKey"), "Value", tree_get(tag, "TagValue"));
}

int kms_key_shape_create(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (tree_get(params, "CustomKeyStoreId"))
        tree_put_text(params, "Origin", tree_get(params, "XksKeyId") ? "EXTERNAL_KEY_STORE" : "AWS_CLOUDHSM");
    return 0;
}

int kms_shape_plaintext(json_t *params, const struct scope *s, struct error *err)
{
    json_t *usual = tree_get(s->want, "plaintextSecretRef");
    json_t *seal = usual ? usual : tree_get(s->want, "plaintextWoSecretRef");

    if (!seal)
        return error_set(err, ERR_MISSING, "there is nothing to encrypt: set plaintextSecretRef");
    tree_put(params, "Plaintext", write_blob(seal, s));
    return 0;
}

bool kms_same_once_sent(UNUSED json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return !tree_is_zero(have);
}
