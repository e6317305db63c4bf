#include "planner/explain.h"

#include "common/text.h"

enum { TELLING_LENGTH = 12 };

static const struct {
    const char *codes, *advice;
} advice[] = {
    { "AuthFailure InvalidClientTokenId SignatureDoesNotMatch InvalidAccessKeyId UnrecognizedClientException "
      "InvalidSignatureException IncompleteSignature InvalidToken",
      "check the keys in the ProviderConfig's Secret, or in its other source" },
    { "ExpiredToken ExpiredTokenException RequestExpired",
      "put fresh credentials in the ProviderConfig's Secret, or in its other source" },
    { "UnauthorizedOperation AccessDenied AccessDeniedException", "allow the action in the credentials' IAM policy" },
    { "BucketNotEmpty", "empty the bucket, or set spec.forProvider.forceDestroy to have its contents destroyed" },
    { "OptInRequired", "enable the region or the service for the account" },
    { "Unreachable", "check the network, the region and the ProviderConfig's spec.endpoint" },
    { "InvalidCredentialsFile", "correct the ProviderConfig's Secret" },
    { "InvalidEndpoint", "correct the region or the ProviderConfig's spec.endpoint" },
};

bool explain_is_general(const json_t *result)
{
    for (size_t i = 0; i < ARRAY_LEN(advice); i++)
        if (text_among(tree_text(result, "code"), advice[i].codes))
            return true;
    return !tree_is(result, "outcome", "refused") || text_starts(tree_text(result, "code"), "HTTP");
}

/* S3 says AccessDenied for a missing right, for a public setting that is blocked, and for another account's bucket. */
static char *advise_on_bucket(const json_t *call, const json_t *result)
{
    const char *owner = tree_text(call, "headers.x-amz-expected-bucket-owner");

    if (tree_is(result, "code", "PermanentRedirect"))
        return xstrdup("correct the region; if it is right, the name may belong to another account");
    if (!tree_is(result, "code", "AccessDenied"))
        return NULL;
    if (strstr(text_or(tree_text(result, "message"), ""), "BlockPublic"))
        return xstrdup("turn that guard off in the public access block of the bucket and of the account");
    if (!owner)
        return NULL;
    return xasprintf("the name may belong to another account than %s; if not, allow the action in the credentials' IAM "
                     "policy and the bucket's",
                     owner);
}

static char *advise(const json_t *call, const json_t *result)
{
    char *special = tree_get(call, "bucket") ? advise_on_bucket(call, result) : NULL;

    if (special)
        return special;
    for (size_t i = 0; i < ARRAY_LEN(advice); i++)
        if (text_among(tree_text(result, "code"), advice[i].codes))
            return xstrdup(advice[i].advice);
    return NULL;
}

/* AWS may quote a value that it refuses, and the executor may have cut that quotation short. */
static char *blot(const char *message, const json_t *call)
{
    struct buffer out = { 0 };
    json_t *secret;

    while (*message) {
        size_t length = 0;

        TREE_EACH(secret, tree_get(call, "note.secrets")) {
            const char *value = json_string_value(secret);
            size_t same = 0;

            while (value[same] && value[same] == message[same])
                same++;
            if (same > length && (!value[same] || same >= TELLING_LENGTH))
                length = same;
        }
        buffer_add(&out, length ? "[secret]" : message, length ? strlen("[secret]") : 1);
        message += length ? length : 1;
    }
    return buffer_take(&out);
}

char *explain_result(const json_t *call, const json_t *result)
{
    struct buffer text = { 0 };
    AUTO_FREE char *blotted = blot(text_or(tree_text(result, "message"), "no reason was given"), call);
    AUTO_FREE char *message = text_valid(blotted, 700);
    AUTO_FREE char *remedy = advise(call, result);
    /* EC2 appends an encoded blob that differs every time. */
    char *blob = strstr(message, " Encoded authorization failure message");

    if (blob)
        *blob = '\0';
    if (remedy && text_ends(message, "."))
        message[strlen(message) - 1] = '\0';
    if (tree_text(call, "action"))
        buffer_printf(&text, "%s: ", tree_text(call, "action"));
    if (!text_empty(tree_text(result, "code")))
        buffer_printf(&text, "%s: ", tree_text(result, "code"));
    buffer_text(&text, message);
    if (remedy)
        buffer_printf(&text, "; %s", remedy);
    return buffer_take(&text);
}
