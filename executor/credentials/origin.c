#include "executor/credentials/origin.h"

#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/ambient.h"
#include "executor/credentials/profile.h"
#include "executor/credentials/trail.h"

#include <unistd.h>

/* For a file or a variable that a ProviderConfig names, and this process lacks. */
static const char *absence_advice(const char *for_a_pod)
{
    return profile_is_personal() ? "if only the provider's pod has it, pass --own-identity" : for_a_pod;
}

static int use_file(json_t *origin, const char *path, struct error *err)
{
    CLEANUP(buffer_free) struct buffer text = { 0 };

    tree_put(origin, "from", tree_sprintf("the file %s", path));
    text.data = file_read_regular(path, LARGEST_CREDENTIALS_FILE, &text.length, err);
    if (!text.data)
        return error_set(err, err->class, "%s; %s", err->text,
                         absence_advice("mount it in every executor, or correct its path"));
    return trail_from_lone_file(origin, text.data, text.length, err) < 0 ? error_wrap(err, "correct the file %s", path)
                                                                         : 1;
}

static int use_variable(json_t *origin, const char *name, struct error *err)
{
    const char *text = text_or(getenv(name), NULL);

    tree_put(origin, "from", tree_sprintf("the variable %s", name));
    if (!text)
        return error_set(err, ERR_MISSING, "the variable %s is not set: %s", name,
                         absence_advice("set it for every executor"));
    return trail_from_lone_file(origin, text, strlen(text), err) < 0 ? error_wrap(err, "correct the variable %s", name)
                                                                     : 1;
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
    static finder *const links[] = { ambient_keys, ambient_web_identity, trail_from_shared_files, ambient_container,
                                     ambient_metadata };
    finder *link = NULL;
    int found = 0;

    for (size_t i = 0; !found && i < ARRAY_LEN(links); i++) {
        link = links[i];
        found = link(origin, err);
    }
    if (found > 0 && profile_is_personal() && (link == ambient_keys || link == trail_from_shared_files))
        allow_stand_in(origin, account);
    if (found < 0 || (found && (tree_true(account, "defaultChain.metadata") || link != ambient_metadata)))
        return found;
    return error_set(err, ERR_MISSING,
                     "%s has no AWS identity (no keys, web identity token, profile or container endpoint is set, and "
                     "%s turns instance metadata off): %s",
                     profile_is_personal() ? "your shell" : "the executor",
                     found ? "skip_metadata_api_check" : "AWS_EC2_METADATA_DISABLED", ambient_advice());
}

/* In place of a web identity whose token, at @path if that is known, only the provider's pod has. */
static int use_stand_in(json_t *origin, const json_t *account, const char *path, struct error *err)
{
    int found = ambient_keys(origin, err);

    if (!found)
        found = trail_from_shared_files(origin, err);
    allow_stand_in(origin, account);
    return found ? found
                 : error_set(err, ERR_MISSING,
                             "there is no web identity token at %s, and your shell has no keys or profile to use in "
                             "its place: %s",
                             text_or(path, "$" TOKEN_FILE_VARIABLE), ambient_advice());
}

static int use_web_identity(json_t *origin, const json_t *account, struct error *err)
{
    const json_t *web = tree_get(account, "webIdentity");
    const char *path = text_or(tree_text(web, "tokenFile"), text_or(getenv(TOKEN_FILE_VARIABLE), NULL));

    if (profile_is_personal() && !tree_text(web, "token") && (!path || access(path, F_OK) < 0))
        return use_stand_in(origin, account, path, err);
    ambient_put_web_role(origin, text_or(tree_text(web, "roleARN"), ""), tree_text(web, "sessionName"));
    if (tree_text(web, "token"))
        return ambient_put_token(origin, "web.token", tree_text(web, "token"), "the Secret of tokenConfig", err);
    if (!path)
        return error_set(err, ERR_MISSING,
                         "there is no web identity token: set " TOKEN_FILE_VARIABLE " for every executor, or set "
                         "the ProviderConfig's tokenConfig");
    return ambient_put_token_file(origin, "web.token", path, err);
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
    return trail_from_lone_file(origin, json_is_string(text) ? json_string_value(text) : "", json_string_length(text),
                                err);
}

json_t *origin_find(const json_t *account, struct error *err)
{
    json_auto_t *origin = json_pack("{s:[], s:{}}", "roles", "variant");

    if (use_source(origin, account, err) < 0)
        return NULL;
    json_array_extend(tree_get(origin, "roles"), tree_get(account, "roles"));
    return TAKE(origin);
}
