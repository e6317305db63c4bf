#include "kinds/acm/hooks.h"

#include <ctype.h>

const char *acm_origin(const json_t *want)
{
    return tree_text(want, "certificateBody") ? "ImportCertificate" : NULL;
}

/* An import needs the key even if that has not changed. What describes a request is in the certificate itself, and is
 * only compared. */
int acm_shape_import(json_t *params, const struct scope *s, struct error *err)
{
    json_t *key = tree_get(s->want, "privateKeySecretRef"), *value;
    const char *name;
    void *next;

    if (!key)
        return error_set(err, ERR_INVALID, "importing certificateBody needs privateKeySecretRef");
    json_object_foreach_safe(params, next, name, value)
        if (!text_among(name, "CertificateArn Certificate CertificateChain Tags") || tree_is_zero(value))
            json_object_del(params, name);
    tree_put(params, "PrivateKey", write_blob(key, s));
    return 0;
}

json_t *acm_normal_pem(json_t *value)
{
    CLEANUP(buffer_free) struct buffer bare = { 0 };

    for (const char *c = text_or(json_string_value(value), ""); *c; c++)
        if (!isspace((unsigned char)*c))
            buffer_add(&bare, c, 1);
    return json_string(text_or(bare.data, ""));
}

static json_t *name_set(json_t *names, const char *first)
{
    AUTO_FREE char *own = text_lower(text_or(first, ""));
    json_t *set = json_pack("{s:b}", own, true), *name;

    TREE_EACH(name, names) {
        AUTO_FREE char *lower = text_lower(text_or(json_string_value(name), ""));

        json_object_set_new(set, lower, json_true());
    }
    return set;
}

/* ACM adds the domain name to the alternative ones. */
bool acm_same_names(json_t *want, json_t *have, const struct scope *s)
{
    const char *first = tree_text(s->have, "domainName");
    json_auto_t *wanted = name_set(want, first), *observed = name_set(have, first);

    return tree_equal(wanted, observed);
}

/* ACM takes RSA_2048, and reports RSA-2048. */
json_t *acm_read_algorithm(json_t *found, UNUSED const struct scope *s)
{
    AUTO_FREE char *name = xstrdup(json_string_value(found));

    for (char *c = name; c && *c; c++)
        if (*c == '-')
            *c = '_';
    return json_string(name);
}

json_t *acm_read_method(json_t *found, const struct scope *s)
{
    return tree_is(s->raw, "Type", "AMAZON_ISSUED") ? json_incref(tree_item(found, 0)) : json_string("NONE");
}

json_t *acm_write_method(json_t *value, UNUSED const struct scope *s)
{
    return tree_is(value, "", "NONE") ? NULL : json_incref(value);
}
