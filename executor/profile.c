#include "executor/profile.h"

#include "common/file.h"
#include "common/text.h"
#include "common/tree.h"
#include "executor/credentials.h"

#include <unistd.h>

enum { LARGEST_FILE = 1024 * 1024 };

/* Returns whether the file has the profile, or -1. A file may be missing, and /dev/null is the usual way to say so. */
static int add_file(json_t *settings, const char *name, const char *variable, const char *usual, struct error *err)
{
    const char *given = text_or(getenv(variable), NULL), *home = text_or(getenv("HOME"), "");
    AUTO_FREE char *path = given ? xstrdup(given) : xasprintf("%s/.aws/%s", home, usual);
    CLEANUP(buffer_free) struct buffer text = { 0 };

    if (text_equal(path, "/dev/null") || access(path, F_OK) < 0)
        return 0;
    text.data = file_read_regular(path, LARGEST_FILE, &text.length, err);
    if (!text.data)
        return -1;
    int found = credentials_profile(settings, name, text.data, text.length, err);

    return found < 0 ? error_wrap(err, "%s", path) : found;
}

static int load(json_t *settings, const char *name, bool required, struct error *err)
{
    static const char *const unsupported[] = { "credential_process", "sso_session", "sso_start_url", "login_session",
                                               "mfa_serial" };
    int configured = add_file(settings, name, "AWS_CONFIG_FILE", "config", err);
    int keyed = configured < 0 ? -1 : add_file(settings, name, "AWS_SHARED_CREDENTIALS_FILE", "credentials", err);
    bool plain_keys = tree_get(settings, "aws_access_key_id") && !tree_get(settings, "role_arn");

    if (keyed < 0)
        return -1;
    if (required && !configured && !keyed)
        return error_set(err, ERR_MISSING, "there is no profile \"%s\"", name);
    for (size_t i = 0; !plain_keys && i < ARRAY_LEN(unsupported); i++)
        if (tree_get(settings, unsupported[i]))
            return error_set(err, ERR_INVALID, "%s is not supported: use keys or a role", unsupported[i]);
    return 0;
}

json_t *profile_load(const char *name, bool required, struct error *err)
{
    json_auto_t *settings = json_object();

    return load(settings, name, required, err) < 0 ? NULL : TAKE(settings);
}
