#include "common/util/pgp.h"
#include "kinds/iam/hooks.h"

/* A secret that cannot be encrypted would be lost, so the key is tried before the create. */
int iam_try_pgp_key(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    const char *key = tree_text(s->key, "pgpKey");

    if (text_starts(key, "keybase:"))
        return error_set(err, ERR_INVALID,
                         "pgpKey: trimtab fetches nothing from Keybase; give the key itself, in base64");
    json_auto_t *trial = key ? pgp_encrypt(key, "", tree_int(s->names, "now"), err) : NULL;

    return key && !trial ? error_wrap(err, "pgpKey") : PLAN_NOTHING;
}
