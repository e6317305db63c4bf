#include "planner/access.h"

#include "common/clock.h"
#include "common/text.h"

json_t *access_secret(const json_t *spec, struct error *err)
{
    static const char *const unsupported[] = { "assumeRoleChain", "assumeRole", "assumeRoleARN",
                                               "assumeRoleWithWebIdentity" };
    const char *source = text_or(tree_text(spec, "credentials.source"), "");
    json_t *ref = tree_get(spec, "credentials.secretRef");

    for (size_t i = 0; i < ARRAY_LEN(unsupported); i++) {
        if (tree_is_zero(tree_get(spec, unsupported[i])))
            continue;
        error_format(err, ERR_INVALID, "spec.%s is not supported: remove it, and put the role's keys in the Secret",
                     unsupported[i]);
        return NULL;
    }
    if (!text_equal(source, "Secret"))
        error_format(err, ERR_INVALID, "spec.credentials.source %s is not supported: use Secret", source);
    else if (!ref)
        error_format(err, ERR_INVALID, "spec.credentials.secretRef is missing: name the Secret that holds the keys");
    return text_equal(source, "Secret") ? ref : NULL;
}

static int read_credentials(const json_t *ref, const json_t *secret, json_t **text, struct error *err)
{
    const char *key = text_or(tree_text(ref, "key"), "");
    const char *encoded = json_string_value(json_object_get(tree_get(secret, "object.data"), key));
    size_t length = 0;
    AUTO_FREE char *decoded = encoded ? text_unbase64(encoded, &length) : NULL;

    if (tree_text(secret, "error"))
        return error_set(err, ERR_SYSTEM, "cannot be read: %s", tree_text(secret, "error"));
    if (!tree_get(secret, "object"))
        return error_set(err, ERR_MISSING, "does not exist: create it, or correct spec.credentials.secretRef");
    if (!decoded)
        return error_set(err, ERR_MISSING, "has no key \"%s\": add it, or correct spec.credentials.secretRef", key);
    *text = strlen(decoded) == length ? json_string(decoded) : NULL;
    explicit_bzero(decoded, length);
    return *text ? 0
                 : error_set(err, ERR_INVALID, "does not hold UTF-8 text under \"%s\": save the file as UTF-8", key);
}

json_t *access_build(const json_t *spec, const json_t *secret, struct error *err)
{
    const json_t *ref = tree_get(spec, "credentials.secretRef");
    json_t *text = NULL;

    if (read_credentials(ref, secret, &text, err) == 0)
        return json_pack("{s:o, s:O*, s:b}", "credentials", text, "endpoint", tree_get(spec, "endpoint"), "pathStyle",
                         tree_true(spec, "s3_use_path_style"));
    error_format(err, err->class, "Secret %s/%s %s", text_or(tree_text(ref, "namespace"), ""),
                 text_or(tree_text(ref, "name"), ""), err->text);
    return NULL;
}

json_t *access_backoff(const json_t *spec)
{
    const json_t *limiter = tree_get(spec, "reconciliationPolicy.exponentialFailureRateLimiter");
    int64_t first = 0, limit = 0;
    struct error err;

    if (!limiter || clock_duration(text_or(tree_text(limiter, "baseDelay"), "1s"), &first, &err) < 0 ||
        clock_duration(text_or(tree_text(limiter, "maxDelay"), "60s"), &limit, &err) < 0)
        return NULL;
    return json_pack("{s:I, s:I}", "first", (json_int_t)first, "limit", (json_int_t)limit);
}
