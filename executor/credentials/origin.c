#include "executor/credentials/origin.h"

#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/metadata.h"
#include "executor/credentials/profile.h"
#include "executor/credentials/sign_in.h"
#include "executor/credentials/variant.h"
#include "executor/protocol/credentials.h"

#include <unistd.h>

#define TOKEN_FILE_VARIABLE "AWS_WEB_IDENTITY_TOKEN_FILE"
enum { LARGEST_FILE = 1024 * 1024, LONGEST_TOKEN = 20000, MOST_PROFILES = 8 };
enum { SHORTEST_SESSION = 900, LONGEST_SESSION = 43200 }; /* in seconds */

/* A link of the default chain. Returns 1 if it has filled in @origin, 0 if it is not set up, or -1. */
typedef int finder(json_t *origin, struct error *err);

static const char *variable(const char *name)
{
    return text_or(getenv(name), NULL);
}

static const char *whose(void)
{
    return profile_is_personal() ? "your" : "the executor's";
}

static const char *identity_advice(void)
{
    return profile_is_personal() ? "set AWS_PROFILE to a profile of the account that the ProviderConfig leads to"
                                 : "give the pod's ServiceAccount a role (IRSA or Pod Identity) and restart the pod, "
                                   "or use source Secret";
}

/* For a file or a variable that a ProviderConfig names, and this process lacks. */
static const char *absence_advice(const char *for_a_pod)
{
    return profile_is_personal() ? "if only the provider's pod has it, pass --own-identity" : for_a_pod;
}

static int use_keys(json_t *origin, const char *id, const char *secret, const char *token, struct error *err)
{
    CLEANUP(credentials_free) struct credentials keys = { 0 };

    if (credentials_set(&keys, id, secret, token, err) < 0)
        return -1;
    tree_put(
        origin, "keys",
        json_pack("{s:s, s:s, s:s*}", "AccessKeyId", keys.key_id, "SecretAccessKey", keys.secret, "Token", keys.token));
    return 1;
}

static int put_token(json_t *origin, const char *slot, const char *text, const char *place, struct error *err)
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

static int put_token_file(json_t *origin, const char *slot, const char *path, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    text.data = file_read_regular(path, LARGEST_FILE, &text.length, err);
    if (!text.data)
        return error_set(err, err->class, "%s; mount the token in every executor, or correct its path", err->text);
    return put_token(origin, slot, text.data, path, err);
}

static void put_web_role(json_t *origin, const char *arn, const char *session)
{
    tree_put_text(origin, "from", "a web identity");
    tree_put(origin, "web.roleARN", tree_sprintf("%s", arn));
    tree_put(origin, "web.sessionName", session ? tree_sprintf("%s", session) : NULL);
}

static int find_environment(json_t *origin, struct error *err)
{
    const char *id = text_or(variable("AWS_ACCESS_KEY_ID"), variable("AWS_ACCESS_KEY"));
    const char *secret = text_or(variable("AWS_SECRET_ACCESS_KEY"), variable("AWS_SECRET_KEY"));

    if (!id && !secret)
        return 0;
    tree_put(origin, "from", tree_sprintf("%s AWS_ACCESS_KEY_ID", whose()));
    if (use_keys(origin, id, secret, text_or(variable("AWS_SESSION_TOKEN"), variable("AWS_SECURITY_TOKEN")), err) < 0)
        return error_wrap(err, "correct %s AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", whose());
    return 1;
}

static int find_web_identity(json_t *origin, struct error *err)
{
    const char *path = variable(TOKEN_FILE_VARIABLE), *arn = variable("AWS_ROLE_ARN");

    if (!path)
        return 0;
    if (!arn)
        return error_set(err, ERR_MISSING,
                         "the executor has " TOKEN_FILE_VARIABLE " but no AWS_ROLE_ARN: set it, or on EKS annotate "
                         "the ServiceAccount with eks.amazonaws.com/role-arn and restart the pod");
    put_web_role(origin, arn, variable("AWS_ROLE_SESSION_NAME"));
    return put_token_file(origin, "web.token", path, err);
}

static int find_container(json_t *origin, struct error *err)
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
        return put_token_file(origin, "container.token", path, err);
    return token ? put_token(origin, "container.token", token, "AWS_CONTAINER_AUTHORIZATION_TOKEN", err) : 1;
}

static int find_metadata(json_t *origin, struct error *err)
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
    tree_put_text(origin, "metadata.advice", identity_advice());
    return 1;
}

static int use_credential_source(json_t *origin, const char *name, struct error *err)
{
    finder *find = text_equal(name, "Environment")           ? find_environment
                   : text_equal(name, "EcsContainer")        ? find_container
                   : text_equal(name, "Ec2InstanceMetadata") ? find_metadata
                                                             : NULL;
    int found = find ? find(origin, err) : 0;

    return found ? found : error_set(err, ERR_MISSING, "credential_source %s offers nothing here", name);
}

/* A walk from a profile along source_profile, to whatever has keys. */
struct trail {
    json_t *origin;
    const struct lone_file *file; /* NULL for the shared files */
    json_t *visited;              /* names, as keys */
};

/* profile_check has refused a sign-in that is not allowed. This does not rest on that. */
static bool signs_in(const struct trail *t, const json_t *settings)
{
    return !t->file && profile_is_personal() && sign_in_wanted(settings);
}

static int use_sign_in(json_t *origin, const char *name, const json_t *settings, struct error *err)
{
    json_t *sign_in = sign_in_describe(name, settings, err);

    if (!sign_in)
        return -1;
    tree_put(origin, "from", json_incref(tree_get(sign_in, "from")));
    tree_put(origin, "signIn", sign_in);
    return 1;
}

static int use_profile_keys(const struct trail *t, const char *name, const json_t *settings, struct error *err)
{
    const char *id = tree_text(settings, "aws_access_key_id"), *secret = tree_text(settings, "aws_secret_access_key");
    const char *token = text_or(tree_text(settings, "aws_session_token"), tree_text(settings, "aws_security_token"));

    if (!id && !secret && !t->file)
        return signs_in(t, settings) ? use_sign_in(t->origin, name, settings, err) : 0;
    if (!id || !secret)
        return error_set(err, ERR_MISSING, "the [%s] section of the credentials file has no %s", name,
                         id ? "aws_secret_access_key" : "aws_access_key_id");
    if (!t->file)
        tree_put(t->origin, "from", tree_sprintf("the profile \"%s\"", name));
    return use_keys(t->origin, id, secret, token, err);
}

/* The trail is walked backwards, so this role is assumed before those that are listed already. */
static int add_role(json_t *origin, const json_t *settings, struct error *err)
{
    const char *duration = tree_text(settings, "duration_seconds");
    char *end = NULL;
    long long seconds = duration ? strtoll(duration, &end, 10) : 0;

    if (duration && (*end || seconds < 0 || seconds > LONGEST_SESSION))
        return error_set(err, ERR_INVALID, "duration_seconds must be a whole number, up to %d", LONGEST_SESSION);
    json_t *role = json_pack("{s:O, s:O*, s:O*}", "roleARN", tree_get(settings, "role_arn"), "sessionName",
                             tree_get(settings, "role_session_name"), "externalID", tree_get(settings, "external_id"));

    tree_put(role, "seconds", duration ? json_integer(max64(seconds, SHORTEST_SESSION)) : NULL);
    return json_array_insert_new(tree_get(origin, "roles"), 0, role);
}

static int check_sources(const json_t *settings, struct error *err)
{
    static const char *const sources[] = { "source_profile", "credential_source", "web_identity_token_file" };
    const char *first = NULL;

    for (size_t i = 0; i < ARRAY_LEN(sources); i++) {
        if (!tree_get(settings, sources[i]))
            continue;
        if (first)
            return error_set(err, ERR_INVALID, "%s and %s exclude each other", first, sources[i]);
        first = sources[i];
    }
    return first && !tree_get(settings, "role_arn") ? error_set(err, ERR_INVALID, "%s needs a role_arn", first) : 0;
}

static int use_profile(const struct trail *t, const char *name, struct error *err);

/* The order is that of AWS's SDK for Go. Only the first profile of a trail prefers its source to keys of its own. */
static int use_settings(const struct trail *t, const char *name, const json_t *settings, struct error *err)
{
    const char *arn = tree_text(settings, "role_arn"), *parent = tree_text(settings, "source_profile");
    const char *source = tree_text(settings, "credential_source");
    bool keyed = tree_get(settings, "aws_access_key_id") || tree_get(settings, "aws_secret_access_key");

    if (!arn)
        return use_profile_keys(t, name, settings, err);
    if (!keyed && tree_text(settings, "web_identity_token_file")) {
        put_web_role(t->origin, arn, tree_text(settings, "role_session_name"));
        return put_token_file(t->origin, "web.token", tree_text(settings, "web_identity_token_file"), err);
    }
    if (add_role(t->origin, settings, err) < 0)
        return -1;
    int found = parent && (!keyed || json_object_size(t->visited) == 1) ? use_profile(t, parent, err)
                : source && !keyed                                      ? use_credential_source(t->origin, source, err)
                : keyed || signs_in(t, settings)                        ? use_profile_keys(t, name, settings, err)
                                                                        : 0;

    return found ? found : error_set(err, ERR_MISSING, "role_arn needs keys beside it, or a source_profile with keys");
}

/* A profile that is met a second time, as when it is its own source, gives only its keys. */
static int use_profile(const struct trail *t, const char *name, struct error *err)
{
    bool first = !json_object_size(t->visited), again = json_object_get(t->visited, name) != NULL;
    json_auto_t *settings = profile_load(t->file, name, t->file || !first || profile_is_named(), err);

    if (!settings || profile_check(t->file, name, settings, err) < 0 || check_sources(settings, err) < 0)
        return -1;
    if (first && t->file && variant_add_profile(tree_get(t->origin, "variant"), settings, err) < 0)
        return -1;
    if (again && (tree_get(settings, "aws_access_key_id") || signs_in(t, settings)))
        return use_profile_keys(t, name, settings, err);
    if (again || json_object_size(t->visited) > MOST_PROFILES)
        return error_set(err, ERR_INVALID, "source_profile leads in a circle, or through over %d profiles",
                         MOST_PROFILES);
    json_object_set_new_nocheck(t->visited, name, json_true());
    return use_settings(t, name, settings, err);
}

static int find_profile(json_t *origin, struct error *err)
{
    json_auto_t *visited = json_object();
    const char *name = profile_chosen();
    int found = use_profile(&(struct trail){ origin, NULL, visited }, name, err);

    return found < 0 ? error_wrap(err, "correct the profile \"%s\" in %s shared AWS files", name, whose()) : found;
}

static int use_text(json_t *origin, const char *text, size_t length, struct error *err)
{
    json_auto_t *visited = json_object();

    return use_profile(&(struct trail){ origin, &(struct lone_file){ text, length }, visited }, "default", err);
}

static int use_file(json_t *origin, const char *path, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    tree_put(origin, "from", tree_sprintf("the file %s", path));
    text.data = file_read_regular(path, LARGEST_FILE, &text.length, err);
    if (!text.data)
        return error_set(err, err->class, "%s; %s", err->text,
                         absence_advice("mount it in every executor, or correct its path"));
    return use_text(origin, text.data, text.length, err) < 0 ? error_wrap(err, "correct the file %s", path) : 1;
}

static int use_variable(json_t *origin, const char *name, struct error *err)
{
    const char *text = variable(name);

    tree_put(origin, "from", tree_sprintf("the variable %s", name));
    if (!text)
        return error_set(err, ERR_MISSING, "the variable %s is not set: %s", name,
                         absence_advice("set it for every executor"));
    return use_text(origin, text, strlen(text), err) < 0 ? error_wrap(err, "correct the variable %s", name) : 1;
}

/* The identity that has been found is a person's, and so may stand in for the last of the ProviderConfig's roles. */
static void allow_stand_in(json_t *origin, const json_t *account)
{
    const json_t *roles = tree_get(account, "roles");
    const json_t *last = tree_count(roles) ? tree_item(roles, tree_count(roles) - 1) : tree_get(account, "webIdentity");

    if (tree_text(last, "roleARN"))
        tree_put(origin, "standIn",
                 json_pack("{s:I, s:O}", "after", (json_int_t)tree_count(tree_get(origin, "roles")), "roleARN",
                           tree_get(last, "roleARN")));
}

/* A link that is set up but broken ends the search: the next one would be another identity. */
static int use_default_chain(json_t *origin, const json_t *account, struct error *err)
{
    static finder *const links[] = { find_environment, find_web_identity, find_profile, find_container, find_metadata };
    finder *link = NULL;
    int found = 0;

    for (size_t i = 0; !found && i < ARRAY_LEN(links); i++) {
        link = links[i];
        found = link(origin, err);
    }
    if (found > 0 && profile_is_personal() && (link == find_environment || link == find_profile))
        allow_stand_in(origin, account);
    if (found < 0 || (found && (tree_true(account, "defaultChain.metadata") || link != find_metadata)))
        return found;
    return error_set(err, ERR_MISSING,
                     "%s has no AWS identity (no keys, web identity token, profile or container endpoint is set, and "
                     "%s turns instance metadata off): %s",
                     profile_is_personal() ? "your shell" : "the executor",
                     found ? "skip_metadata_api_check" : "AWS_EC2_METADATA_DISABLED", identity_advice());
}

/* In place of a web identity whose token, at @path if that is known, only the provider's pod has. */
static int use_stand_in(json_t *origin, const json_t *account, const char *path, struct error *err)
{
    int found = find_environment(origin, err);

    if (!found)
        found = find_profile(origin, err);
    allow_stand_in(origin, account);
    return found ? found
                 : error_set(err, ERR_MISSING,
                             "there is no web identity token at %s, and your shell has no keys or profile to use in "
                             "its place: %s",
                             text_or(path, "$" TOKEN_FILE_VARIABLE), identity_advice());
}

static int use_web_identity(json_t *origin, const json_t *account, struct error *err)
{
    const json_t *web = tree_get(account, "webIdentity");
    const char *path = text_or(tree_text(web, "tokenFile"), variable(TOKEN_FILE_VARIABLE));

    if (profile_is_personal() && !tree_text(web, "token") && (!path || access(path, F_OK) < 0))
        return use_stand_in(origin, account, path, err);
    put_web_role(origin, text_or(tree_text(web, "roleARN"), ""), tree_text(web, "sessionName"));
    if (tree_text(web, "token"))
        return put_token(origin, "web.token", tree_text(web, "token"), "the Secret of tokenConfig", err);
    if (!path)
        return error_set(err, ERR_MISSING,
                         "there is no web identity token: set " TOKEN_FILE_VARIABLE " for every executor, or set "
                         "the ProviderConfig's tokenConfig");
    return put_token_file(origin, "web.token", path, err);
}

static int use_source(json_t *origin, const json_t *account, struct error *err)
{
    const json_t *text = tree_get(account, "credentials");

    if (tree_get(account, "webIdentity"))
        return use_web_identity(origin, account, err);
    if (tree_get(account, "defaultChain"))
        return use_default_chain(origin, account, err);
    if (tree_text(account, "credentialsFile"))
        return use_file(origin, tree_text(account, "credentialsFile"), err);
    if (tree_text(account, "credentialsVariable"))
        return use_variable(origin, tree_text(account, "credentialsVariable"), err);
    tree_put_text(origin, "from", text ? "the ProviderConfig's Secret" : "source None");
    if (tree_true(account, "unsigned"))
        return 1;
    return use_text(origin, json_is_string(text) ? json_string_value(text) : "", json_string_length(text), err);
}

json_t *origin_find(const json_t *account, struct error *err)
{
    json_auto_t *origin = json_pack("{s:[], s:{}}", "roles", "variant");

    if (use_source(origin, account, err) < 0)
        return NULL;
    json_array_extend(tree_get(origin, "roles"), tree_get(account, "roles"));
    return TAKE(origin);
}
