#include "executor/credentials/sign_in.h"

#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/metadata.h"
#include "executor/credentials/profile.h"

#include <openssl/sha.h>
#include <strings.h>

static const struct service {
    const char *name, *variable, *setting;
} services[] = {
    { "sso", "AWS_ENDPOINT_URL_SSO", "sso.endpoint_url" },
    { "sso-oidc", "AWS_ENDPOINT_URL_SSO_OIDC", "sso_oidc.endpoint_url" },
};

bool sign_in_wanted(const json_t *settings)
{
    return tree_get(settings, "credential_process") || tree_get(settings, "sso_account_id") ||
           tree_get(settings, "sso_role_name") || tree_get(settings, "sso_session") ||
           tree_get(settings, "sso_start_url");
}

/* The user's own endpoints, in the order in which AWS's SDKs look for them. Those take them from the chosen profile,
 * also where a source_profile signs in. */
static int add_endpoints(json_t *endpoints, struct error *err)
{
    json_auto_t *settings = profile_load(NULL, profile_chosen(), false, err);
    const char *section = tree_text(settings, "services");
    const char *ignore = text_or(getenv("AWS_IGNORE_CONFIGURED_ENDPOINT_URLS"),
                                 text_or(tree_text(settings, "ignore_configured_endpoint_urls"), ""));

    if (!settings || strcasecmp(ignore, "true") == 0)
        return settings ? 0 : -1;
    json_auto_t *listed = section ? profile_load_section("services", section, err) : json_object();

    for (const struct service *s = services; listed && s < services + ARRAY_LEN(services); s++) {
        const char *in_files =
            text_or(json_string_value(json_object_get(listed, s->setting)), tree_text(settings, "endpoint_url"));
        const char *url = text_or(getenv(s->variable), text_or(getenv("AWS_ENDPOINT_URL"), in_files));

        if (url && metadata_check_url(url, false, err) < 0)
            return error_wrap(err, "%s, AWS_ENDPOINT_URL or endpoint_url", s->variable);
        tree_put(endpoints, s->name, url ? tree_sprintf("%s", url) : NULL);
    }
    return listed ? 0 : -1;
}

/* The profile's @settings with those of its [sso-session], as a new object. */
static json_t *with_session(const json_t *settings, struct error *err)
{
    static const char *const required[] = { "sso_start_url", "sso_region", "sso_account_id", "sso_role_name" };
    const char *session = tree_text(settings, "sso_session");
    json_auto_t *all = session ? profile_load_section("sso-session", session, err) : json_object();

    for (size_t i = 0; all && i < ARRAY_LEN(required); i++) {
        json_t *own = tree_get(settings, required[i]), *shared = tree_get(all, required[i]);

        if (!own && !shared) {
            error_format(err, ERR_MISSING, "single sign-on needs %s", required[i]);
            return NULL;
        }
        if (own && shared && !json_equal(own, shared)) {
            error_format(err, ERR_INVALID, "%s differs from that of [sso-session %s]", required[i], session);
            return NULL;
        }
        if (own)
            json_object_set(all, required[i], own);
    }
    return TAKE(all);
}

/* The AWS CLI names a token's file by a hash of the session's name, or without one of the start URL. */
static json_t *cache_path(const char *key)
{
    unsigned char digest[SHA_DIGEST_LENGTH] = { 0 };

    SHA1((const unsigned char *)key, strlen(key), digest);
    AUTO_FREE char *hash = text_hex(digest, sizeof(digest));
    AUTO_FREE char *path = xasprintf("%s/.aws/sso/cache/%s.json", text_or(getenv("HOME"), ""), hash);

    return json_string_nocheck(path);
}

static json_t *describe_sso(const char *name, const json_t *settings, struct error *err)
{
    const char *session = tree_text(settings, "sso_session");
    json_auto_t *all = with_session(settings, err), *endpoints = json_object();
    AUTO_FREE char *word = text_shell_word(name);

    if (!all || add_endpoints(endpoints, err) < 0)
        return NULL;
    return json_pack("{s:o, s:o, s:{s:o, s:b, s:O, s:O, s:O, s:O}}", "from",
                     tree_sprintf("the SSO session of the profile \"%s\"", name), "advice",
                     tree_sprintf("run `aws sso login --profile %s`", word), "sso", "cache",
                     cache_path(text_or(session, tree_text(all, "sso_start_url"))), "refresh", session != NULL,
                     "region", tree_get(all, "sso_region"), "account", tree_get(all, "sso_account_id"), "role",
                     tree_get(all, "sso_role_name"), "endpoints", endpoints);
}

/* Single sign-on goes first, but a program may be there for a profile that names a session and no role. */
json_t *sign_in_describe(const char *name, const json_t *settings, struct error *err)
{
    json_t *command = tree_get(settings, "credential_process");

    if (!command || tree_get(settings, "sso_account_id") || tree_get(settings, "sso_role_name"))
        return describe_sso(name, settings, err);
    AUTO_FREE char *export = profile_export_advice(name);

    return json_pack("{s:o, s:o, s:O}", "from", tree_sprintf("the credential_process of the profile \"%s\"", name),
                     "advice", tree_sprintf("if it needs a terminal or more time, %s", export), "process", command);
}
