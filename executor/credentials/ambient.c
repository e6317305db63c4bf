#include "executor/credentials/ambient.h"

#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/metadata.h"
#include "executor/credentials/profile.h"
#include "executor/protocol/credentials.h"

enum { LONGEST_TOKEN = 20000 };

static const char *variable(const char *name)
{
    return text_or(getenv(name), NULL);
}

const char *ambient_advice(void)
{
    return profile_is_personal() ? "set AWS_PROFILE to a profile of the account that the ProviderConfig leads to"
                                 : "give the pod's ServiceAccount a role (IRSA or Pod Identity) and restart the pod, "
                                   "or use source Secret";
}

int ambient_put_keys(json_t *origin, const char *id, const char *secret, const char *token, struct error *err)
{
    CLEANUP(credentials_free) struct credentials keys = { 0 };

    if (credentials_set(&keys, id, secret, token, err) < 0)
        return -1;
    tree_put(
        origin, "keys",
        json_pack("{s:s, s:s, s:s*}", "AccessKeyId", keys.key_id, "SecretAccessKey", keys.secret, "Token", keys.token));
    return 1;
}

int ambient_put_token(json_t *origin, const char *slot, const char *text, const char *place, struct error *err)
{
    AUTO_FREE char *token = text_trim(text);
    size_t length = 0;

    while (token[length] >= ' ' && token[length] <= '~')
        length++;
    if (!length || token[length] || length > LONGEST_TOKEN)
        return error_set(err, ERR_INVALID, "%s holds no token: it must be one line of at most %d ASCII characters",
                         place, LONGEST_TOKEN);
    /* A ProviderConfig could name the cache of `aws sso login`, and have it sent to its endpoint. */
    if (*token == '{' && text_equal(slot, "web.token"))
        return error_set(err, ERR_INVALID, "%s holds JSON, which is no web identity token", place);
    tree_put_text(origin, slot, token);
    return 1;
}

int ambient_put_token_file(json_t *origin, const char *slot, const char *path, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    text.data = file_read_regular(path, LARGEST_CREDENTIALS_FILE, &text.length, err);
    if (!text.data)
        return error_set(err, err->class, "%s; mount the token in every executor, or correct its path", err->text);
    return ambient_put_token(origin, slot, text.data, path, err);
}

void ambient_put_web_role(json_t *origin, const char *arn, const char *session)
{
    tree_put_text(origin, "from", "a web identity");
    tree_put(origin, "web.roleARN", tree_sprintf("%s", arn));
    tree_put(origin, "web.sessionName", session ? tree_sprintf("%s", session) : NULL);
}

int ambient_keys(json_t *origin, struct error *err)
{
    const char *id = text_or(variable("AWS_ACCESS_KEY_ID"), variable("AWS_ACCESS_KEY"));
    const char *secret = text_or(variable("AWS_SECRET_ACCESS_KEY"), variable("AWS_SECRET_KEY"));

    if (!id && !secret)
        return 0;
    tree_put(origin, "from", tree_sprintf("%s AWS_ACCESS_KEY_ID", profile_whose()));
    if (ambient_put_keys(origin, id, secret, text_or(variable("AWS_SESSION_TOKEN"), variable("AWS_SECURITY_TOKEN")),
                         err) < 0)
        return error_wrap(err, "correct %s AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", profile_whose());
    return 1;
}

int ambient_web_identity(json_t *origin, struct error *err)
{
    const char *path = variable(TOKEN_FILE_VARIABLE), *arn = variable("AWS_ROLE_ARN");

    if (!path)
        return 0;
    if (!arn)
        return error_set(err, ERR_MISSING,
                         "the executor has " TOKEN_FILE_VARIABLE " but no AWS_ROLE_ARN: set it, or on EKS annotate "
                         "the ServiceAccount with eks.amazonaws.com/role-arn and restart the pod");
    ambient_put_web_role(origin, arn, variable("AWS_ROLE_SESSION_NAME"));
    return ambient_put_token_file(origin, "web.token", path, err);
}

int ambient_container(json_t *origin, struct error *err)
{
    const char *relative = variable("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI");
    const char *full = variable("AWS_CONTAINER_CREDENTIALS_FULL_URI");
    const char *path = variable("AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE");
    const char *token = variable("AWS_CONTAINER_AUTHORIZATION_TOKEN");

    if (!relative && !full)
        return 0;
    AUTO_FREE char *url = relative ? xasprintf("http://" CONTAINER_HOST "%s", relative) : xstrdup(full);

    if (metadata_check_url(url, true, err) < 0)
        return error_wrap(err, "correct the executor's AWS_CONTAINER_CREDENTIALS_%s_URI",
                          relative ? "RELATIVE" : "FULL");
    tree_put_text(origin, "from", "the container credentials endpoint");
    tree_put(origin, "container.url", tree_sprintf("%s", url));
    if (path)
        return ambient_put_token_file(origin, "container.token", path, err);
    return token ? ambient_put_token(origin, "container.token", token, "AWS_CONTAINER_AUTHORIZATION_TOKEN", err) : 1;
}

int ambient_metadata(json_t *origin, struct error *err)
{
    AUTO_FREE char *disabled = text_lower(text_or(variable("AWS_EC2_METADATA_DISABLED"), ""));
    AUTO_FREE char *mode = text_lower(text_or(variable("AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE"), "ipv4"));
    const char *usual = text_equal(mode, "ipv6") ? "http://[fd00:ec2::254]" : "http://169.254.169.254";
    const char *url = text_or(variable("AWS_EC2_METADATA_SERVICE_ENDPOINT"), usual);

    if (text_equal(disabled, "true"))
        return 0;
    if (!text_among(mode, "ipv4 ipv6"))
        return error_set(err, ERR_INVALID, "set the executor's AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE to IPv4 or IPv6");
    if (metadata_check_url(url, false, err) < 0)
        return error_wrap(err, "correct the executor's AWS_EC2_METADATA_SERVICE_ENDPOINT");
    tree_put_text(origin, "from", "the instance metadata service");
    tree_put(origin, "metadata.url", tree_sprintf("%.*s", (int)strlen(url) - text_ends(url, "/"), url));
    tree_put_text(origin, "metadata.advice", ambient_advice());
    return 1;
}
