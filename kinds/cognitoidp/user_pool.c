#include "common/engine/decode.h"
#include "common/engine/diff.h"
#include "kinds/cognitoidp/hooks.h"

/* Values that AWS keeps once and shows in two places. A request that has both must agree with itself. */
static const struct twin {
    const char *older, *newer, *older_param, *newer_param;
} twins[] = {
    { "emailVerificationMessage", "verificationMessageTemplate.emailMessage", "EmailVerificationMessage",
      "VerificationMessageTemplate.EmailMessage" },
    { "emailVerificationSubject", "verificationMessageTemplate.emailSubject", "EmailVerificationSubject",
      "VerificationMessageTemplate.EmailSubject" },
    { "smsVerificationMessage", "verificationMessageTemplate.smsMessage", "SmsVerificationMessage",
      "VerificationMessageTemplate.SmsMessage" },
    { "lambdaConfig.preTokenGeneration", "lambdaConfig.preTokenGenerationConfig.lambdaArn",
      "LambdaConfig.PreTokenGeneration", "LambdaConfig.PreTokenGenerationConfig.LambdaArn" },
};

int cognitoidp_prepare_pool(json_t *want, struct error *err)
{
    for (const struct twin *twin = twins; twin < twins + ARRAY_LEN(twins); twin++) {
        const char *older = tree_text(want, twin->older), *newer = tree_text(want, twin->newer);

        if (!text_empty(older) && !text_empty(newer) && !text_equal(older, newer))
            return error_set(err, ERR_INVALID, "%s and %s are one value in AWS: remove one of them", twin->older,
                             twin->newer);
    }
    return 0;
}

/* AWS shows a trigger that preTokenGeneration has set as a configuration of the first version. */
bool cognitoidp_same_token_trigger(json_t *want, json_t *have, const struct scope *s)
{
    if (!tree_is_zero(want))
        return diff_same_item(kind_field(s->kind, "lambdaConfig.preTokenGenerationConfig"), want, have, s);
    return tree_is_zero(have) || (!tree_is_zero(tree_get(s->want, "lambdaConfig.preTokenGeneration")) &&
                                  tree_is(have, "lambdaVersion", "V1_0"));
}

/* To remove either spelling of the trigger is to remove both, unless the spec has the other. */
static void drop_token_trigger(json_t *params, const json_t *want)
{
    json_t *older = tree_get(want, "lambdaConfig.preTokenGeneration");
    json_t *newer = tree_get(want, "lambdaConfig.preTokenGenerationConfig");

    if ((older || newer) && tree_is_zero(older) && tree_is_zero(newer)) {
        json_object_del(tree_get(params, "LambdaConfig"), "PreTokenGeneration");
        json_object_del(tree_get(params, "LambdaConfig"), "PreTokenGenerationConfig");
    }
}

int cognitoidp_shape_pool(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    const char *verified = "UserAttributeUpdateSettings.AttributesRequireVerificationBeforeUpdate";

    drop_token_trigger(params, s->want);
    for (const struct twin *twin = twins; twin < twins + ARRAY_LEN(twins); twin++) {
        const char *value = text_or(tree_text(s->want, twin->newer), tree_text(s->want, twin->older));

        if (!text_empty(value) && tree_get(params, twin->older_param))
            tree_put_text(params, twin->older_param, value);
        if (!text_empty(value) && tree_get(params, twin->newer_param))
            tree_put_text(params, twin->newer_param, value);
    }
    /* AWS reports this retired member, and refuses it beside TemporaryPasswordValidityDays. */
    json_object_del(tree_get(params, "AdminCreateUserConfig"), "UnusedAccountValidityDays");
    json_object_del(params, "Schema");
    /* Unlike the rest, this setting stays if it is left out. */
    if (!tree_get(params, verified))
        tree_put(params, verified, json_array());
    return 0;
}

/* The call replaces every factor. Text messages are one as soon as the spec says how to send them. */
int cognitoidp_shape_mfa(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *sms = tree_get(s->raw, "UserPool.SmsConfiguration");
    json_t *passkeys = tree_get(params, "WebAuthnConfiguration");
    bool texts = tree_get(s->want, "smsConfiguration") || tree_get(s->raw, "mfa.SmsMfaConfiguration");

    json_object_set(passkeys, "FactorConfiguration", tree_get(s->raw, "mfa.WebAuthnConfiguration.FactorConfiguration"));
    if (tree_is(params, "MfaConfiguration", "OFF")) {
        json_object_del(params, "SoftwareTokenMfaConfiguration");
        json_object_del(params, "EmailMfaConfiguration");
    } else if (texts && !tree_is_zero(sms)) {
        const char *message = text_or(tree_text(s->raw, "UserPool.SmsAuthenticationMessage"), NULL);

        tree_put(params, "SmsMfaConfiguration",
                 json_pack("{s:O, s:s*}", "SmsConfiguration", sms, "SmsAuthenticationMessage", message));
    }
    return 0;
}

/* The new observed form of the pool's attribute that has the name of @wanted, or NULL. */
static json_t *counterpart(const json_t *wanted, const struct scope *s)
{
    json_t *item;

    TREE_EACH(item, tree_get(s->raw, "UserPool.SchemaAttributes")) {
        json_auto_t *name = cognitoidp_read_attribute_name(tree_get(item, "Name"), s);

        if (tree_equal(name, tree_get(wanted, "name")))
            return decode_fields(kind_field(s->kind, "schema")->fields, item, s, &(struct error){ 0 });
    }
    return NULL;
}

/* No attribute can be deleted, so those that the spec lacks are no difference. */
bool cognitoidp_same_schema(json_t *want, UNUSED json_t *have, const struct scope *s)
{
    json_t *item;

    TREE_EACH(item, want) {
        json_auto_t *present = counterpart(item, s);

        if (!present || !diff_same_item(kind_field(s->kind, "schema"), item, present, s))
            return false;
    }
    return true;
}

int cognitoidp_plan_schema(const struct scope *s, const struct change *change, json_t **call, struct error *err)
{
    enum { MOST_ADDED = 25 };
    json_auto_t *added = json_array();
    const char *altered = "";
    json_t *item;

    TREE_EACH(item, change->want) {
        json_auto_t *present = counterpart(item, s);

        if (!present && json_array_size(added) < MOST_ADDED)
            json_array_append(added, item);
        else if (present && !diff_same_item(change->field, item, present, s))
            altered = text_or(tree_text(item, "name"), "");
    }
    if (!json_array_size(added))
        return error_set(err, ERR_INVALID,
                         "schema: AWS cannot change the attribute \"%s\": restore it, or add one under another name",
                         altered);
    return call_plan(&change->update->op, json_pack("{s:o}", "CustomAttributes", call_encode(change->field, added, s)),
                     s, call, err);
}
