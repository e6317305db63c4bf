#include "executor/credentials/profile.h"

#include "common/util/file.h"
#include "common/util/text.h"
#include "common/util/tree.h"
#include "executor/credentials/ini.h"

#include <unistd.h>

enum { LARGEST_FILE = 1024 * 1024 };

static bool personal;

void profile_set_personal(bool value)
{
    personal = value;
}

bool profile_is_personal(void)
{
    return personal;
}

const char *profile_whose(void)
{
    return profile_is_personal() ? "your" : "the executor's";
}

/* Returns whether the file has the section, or -1. A profile has no @type. A file may be missing, and /dev/null is the
 * usual way to say so. */
static int add_file(json_t *settings, const char *type, const char *name, bool config, struct error *err)
{
    const char *given = text_or(getenv(config ? "AWS_CONFIG_FILE" : "AWS_SHARED_CREDENTIALS_FILE"), NULL);
    AUTO_FREE char *path =
        given ? xstrdup(given)
              : xasprintf("%s/.aws/%s", text_or(getenv("HOME"), ""), config ? "config" : "credentials");
    CLEANUP(buffer_free) struct buffer text = { 0 };

    if (text_equal(path, "/dev/null") || access(path, F_OK) < 0)
        return 0;
    text.data = file_read_regular(path, LARGEST_FILE, &text.length, err);
    if (!text.data)
        return -1;
    int found = type ? ini_read_section(settings, type, name, text.data, text.length, err)
                     : ini_read_profile(settings, name, text.data, text.length, false, err);

    return found < 0 ? error_wrap(err, "%s", path) : found;
}

static int add_shared_files(json_t *settings, const char *name, struct error *err)
{
    int configured = add_file(settings, NULL, name, true, err);
    int keyed = configured < 0 ? -1 : add_file(settings, NULL, name, false, err);

    return keyed ? keyed : configured;
}

static const char *named(void)
{
    return text_or(getenv("AWS_PROFILE"), personal ? text_or(getenv("AWS_DEFAULT_PROFILE"), NULL) : NULL);
}

const char *profile_chosen(void)
{
    return text_or(named(), "default");
}

bool profile_is_named(void)
{
    return named() != NULL;
}

json_t *profile_load(const struct lone_file *file, const char *name, bool required, struct error *err)
{
    json_auto_t *settings = json_object();
    int found = file ? ini_read_profile(settings, name, file->text, file->length, true, err)
                     : add_shared_files(settings, name, err);

    if (found || !required)
        return found < 0 ? NULL : TAKE(settings);
    if (file && text_equal(name, "default"))
        error_format(err, ERR_MISSING,
                     "the credentials file has no [default] section: it needs that line, then aws_access_key_id and "
                     "aws_secret_access_key, or role_arn and source_profile");
    else
        error_format(err, ERR_MISSING, "there is no profile \"%s\"", name);
    return NULL;
}

json_t *profile_load_section(const char *type, const char *name, struct error *err)
{
    json_auto_t *settings = json_object();
    int found = add_file(settings, type, name, true, err);

    if (!found)
        error_format(err, ERR_MISSING, "the config file has no section [%s %s]", type, name);
    return found > 0 ? TAKE(settings) : NULL;
}

char *profile_export_advice(const char *name)
{
    AUTO_FREE char *word = text_shell_word(name);

    return xasprintf("first run `eval \"$(aws configure export-credentials --profile %s --format env)\"`", word);
}

static int refuse(const struct lone_file *file, const char *name, const char *setting, const char *otherwise,
                  struct error *err)
{
    AUTO_FREE char *advice = personal && !file ? profile_export_advice(name) : NULL;

    return error_set(err, ERR_INVALID, "%s is not supported: %s", setting, text_or(advice, otherwise));
}

int profile_check(const struct lone_file *file, const char *name, const json_t *settings, struct error *err)
{
    static const char *const personal_only[] = { "credential_process", "sso_session",   "sso_start_url",
                                                 "sso_account_id",     "sso_role_name", "sso_region" };
    static const char *const executors_own[] = { "credential_source", "web_identity_token_file" };
    /* The shared files serve other programs too, and in them keys come before these ways. */
    bool moot = !file && tree_get(settings, "aws_access_key_id");

    for (size_t i = 0; !moot && (file || !personal) && i < ARRAY_LEN(personal_only); i++)
        if (tree_get(settings, personal_only[i]))
            return error_set(err, ERR_INVALID,
                             "%s is not supported here, but only in the user's own files for trimtab plan and import: "
                             "remove it, and use keys or a role",
                             personal_only[i]);
    if (!moot && tree_get(settings, "login_session"))
        return refuse(file, name, "login_session", "remove it, and use keys or a role", err);
    for (size_t i = 0; file && i < ARRAY_LEN(executors_own); i++)
        if (tree_get(settings, executors_own[i]))
            return error_set(err, ERR_INVALID,
                             "%s would use the provider's own identity, which a credentials file may not: remove it, "
                             "or ask for that identity with the ProviderConfig's spec.credentials.source",
                             executors_own[i]);
    if (tree_get(settings, "mfa_serial") && tree_get(settings, "role_arn"))
        return refuse(file, name, "mfa_serial", "nobody is there to type a code", err);
    return 0;
}
