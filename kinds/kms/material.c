/* Key material travels encrypted with a public key that KMS issues for the purpose. That is read only while
 * progress.importing says that an import is owed. */
#include "common/engine/diff.h"
#include "kinds/kms/hooks.h"

#define MATERIAL "keyMaterialBase64SecretRef"

/* An RSA private key is too long to be encrypted directly. */
static bool needs_aes(const struct scope *s)
{
    return text_starts(tree_text(s->raw, "KeySpec"), "RSA_");
}

int kms_shape_wrapping(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    tree_put_text(params, "WrappingAlgorithm", needs_aes(s) ? "RSA_AES_KEY_WRAP_SHA_256" : "RSAES_OAEP_SHA_256");
    return 0;
}

/* Material that has expired or been deleted is owed again. */
bool kms_same_material(json_t *want, json_t *have, const struct scope *s)
{
    return tree_equal(want, have) && !tree_is(s->raw, "KeyState", "PendingImport");
}

int kms_plan_material(const struct scope *s, UNUSED const struct change *change, json_t **call, struct error *err)
{
    json_t *material = tree_get(s->want, MATERIAL);
    json_t *until = tree_get(tree_get(s->want, "validTo") ? s->want : s->have, "validTo");

    if (!material)
        return error_set(err, ERR_MISSING, "validTo is set by importing the material, so it needs " MATERIAL);
    tree_put(s->progress, "importing", json_true());
    if (!tree_text(s->raw, "wrapping.PublicKey"))
        return PLAN_WAIT;
    json_t *seal = json_copy(material);

    tree_put_text(seal, "wrapFor", tree_text(s->raw, "wrapping.PublicKey"));
    tree_put(seal, "withAes", json_boolean(needs_aes(s)));
    int plan = call_plan(CALL("ImportKeyMaterial"),
                         json_pack("{s:o, s:o*, s:s}", "EncryptedKeyMaterial", seal, "ValidTo", write_epoch(until, s),
                                   "ExpirationModel",
                                   tree_is_zero(until) ? "KEY_MATERIAL_DOES_NOT_EXPIRE" : "KEY_MATERIAL_EXPIRES"),
                         s, call, err);

    /* Each read brings another public key, and yet this is the same write. */
    tree_put(*call, "note.alike", json_pack("[O, O*]", material, until));
    return plan;
}

int kms_end_import(const struct scope *s, UNUSED json_t **call, UNUSED struct error *err)
{
    FIELD_EACH(field, s->kind->fields)
        if (field->update && field->update->plan == kms_plan_material &&
            !diff_same(field, tree_get(s->want, field->name), tree_get(s->have, field->name), s))
            return PLAN_NOTHING;
    json_object_del(s->progress, "importing");
    return PLAN_NOTHING;
}
