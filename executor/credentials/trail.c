#include "executor/credentials/trail.h"

#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/ambient.h"
#include "executor/credentials/profile.h"
#include "executor/credentials/sign_in.h"
#include "executor/credentials/variant.h"

enum { MOST_PROFILES = 8 };
enum { SHORTEST_SESSION = 900, LONGEST_SESSION = 43200 }; /* in seconds */

static int use_credential_source(json_t *origin, const char *name, struct error *err)
{
    finder *find = text_equal(name, "Environment")           ? ambient_keys
                   : text_equal(name, "EcsContainer")        ? ambient_container
                   : text_equal(name, "Ec2InstanceMetadata") ? ambient_metadata
                                                             : NULL;
    int found = find ? find(origin, err) : 0;

    return found ? found : error_set(err, ERR_MISSING, "credential_source %s offers nothing here", name);
}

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
    return ambient_put_keys(t->origin, id, secret, token, err);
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
        ambient_put_web_role(t->origin, arn, tree_text(settings, "role_session_name"));
        return ambient_put_token_file(t->origin, "web.token", tree_text(settings, "web_identity_token_file"), err);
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

int trail_from_shared_files(json_t *origin, struct error *err)
{
    json_auto_t *visited = json_object();
    const char *name = profile_chosen();
    int found = use_profile(&(struct trail){ origin, NULL, visited }, name, err);

    return found < 0 ? error_wrap(err, "correct the profile \"%s\" in %s shared AWS files", name, profile_whose())
                     : found;
}

int trail_from_lone_file(json_t *origin, const char *text, size_t length, struct error *err)
{
    json_auto_t *visited = json_object();

    return use_profile(&(struct trail){ origin, &(struct lone_file){ text, length }, visited }, "default", err);
}
