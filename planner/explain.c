#include "planner/explain.h"

#include "common/text.h"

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

static const char *advise(const json_t *result)
{
    for (size_t i = 0; i < ARRAY_LEN(advice); i++)
        if (text_among(tree_text(result, "code"), advice[i].codes))
            return advice[i].advice;
    return NULL;
}

char *explain_result(const json_t *call, const json_t *result)
{
    struct buffer text = { 0 };
    AUTO_FREE char *message = text_valid(text_or(tree_text(result, "message"), "no reason was given"), 700);
    /* EC2 appends an encoded blob that differs every time. */
    char *blob = strstr(message, " Encoded authorization failure message");

    if (blob)
        *blob = '\0';
    if (advise(result) && text_ends(message, "."))
        message[strlen(message) - 1] = '\0';
    if (tree_text(call, "action"))
        buffer_printf(&text, "%s: ", tree_text(call, "action"));
    if (!text_empty(tree_text(result, "code")))
        buffer_printf(&text, "%s: ", tree_text(result, "code"));
    buffer_text(&text, message);
    if (advise(result))
        buffer_printf(&text, "; %s", advise(result));
    return buffer_take(&text);
}
