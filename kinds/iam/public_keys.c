/* A user's signing certificates and SSH keys. They carry no tags, and what tells them apart is the key itself. */
#include "kinds/iam/hooks.h"

static bool is_pem(const json_t *key)
{
    return strstr(text_or(json_string_value(key), ""), "-----BEGIN") != NULL;
}

json_t *iam_pick_certificate(json_t *item, const struct scope *s)
{
    json_auto_t *listed = iam_normal_pem(tree_get(item, "CertificateBody"));
    json_auto_t *wanted = iam_normal_pem(tree_get(s->key, "certificateBody"));

    if (!tree_equal(listed, wanted) || !tree_text(item, "CertificateId"))
        return NULL;
    return json_pack("{s:o}", "CertificateId",
                     tree_sprintf("%s:%s", tree_text(item, "CertificateId"), tree_text(s->key, "userName")));
}

/* IAM drops the comment. */
json_t *iam_normal_public_key(json_t *value)
{
    json_auto_t *words = tree_split(json_string_value(value), " \t\n");

    if (is_pem(value) || !tree_text(words, "1"))
        return iam_normal_pem(value);
    return tree_sprintf("%s %s", tree_text(words, "0"), tree_text(words, "1"));
}

bool iam_has_public_key(const struct scope *s)
{
    json_auto_t *listed = iam_normal_public_key(tree_get(s->have, "publicKey"));
    json_auto_t *wanted = iam_normal_public_key(tree_get(s->key, "publicKey"));

    return tree_equal(listed, wanted);
}

/* An import may not say which encoding it wants. */
int iam_shape_encoding(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    if (!tree_get(params, "Encoding"))
        tree_put_text(params, "Encoding", "SSH");
    return 0;
}

json_t *iam_read_encoding(json_t *key, UNUSED const struct scope *s)
{
    return json_string(is_pem(key) ? "PEM" : "SSH");
}
