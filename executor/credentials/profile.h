/* profile.h - the profiles of the AWS SDKs' config and credentials files. */
#pragma once
#include "common/util/error.h"

/* The text of a credentials file that a ProviderConfig names. It stands alone: nothing of the executor's adds to it. */
struct lone_file {
    const char *text;
    size_t length;
};

/* Says, once at start, whether this process's variables and shared files are those of a person's own shell, as in a
 * plan or an import. Only then may those files, and never a lone one, have a program run or an SSO token read. */
void profile_set_personal(bool value);
bool profile_is_personal(void);
/* "your" or "the executor's", for a message about those variables and files. */
const char *profile_whose(void);

/* The name of the profile that this process uses in its shared files. */
const char *profile_chosen(void);
/* Whether a variable names it, so that it must exist. */
bool profile_is_named(void);
/* A new object of the settings of the profile @name, by lower-case name, in @file or with NULL in this process's two
 * shared files. It is empty if there is no such profile, unless that is @required. */
json_t *profile_load(const struct lone_file *file, const char *name, bool required, struct error *err);
/* The same for the section [@type @name] of the config file, which is required. */
json_t *profile_load_section(const char *type, const char *name, struct error *err);
/* Refuses, by name, a way to sign in that trimtab lacks or that @file, which may be NULL, has no right to. */
MUST_CHECK int profile_check(const struct lone_file *file, const char *name, const json_t *settings, struct error *err);
/* New text that tells a person how to have the AWS CLI sign in to the profile @name in our place. */
char *profile_export_advice(const char *name);
