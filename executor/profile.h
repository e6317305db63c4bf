/* profile.h - the AWS SDKs' shared config and credentials files. */
#pragma once
#include "common/error.h"

/* A new object of the settings that the two files give the profile @name, by lower-case name. It is empty if neither
 * has the profile, unless that is @required. A way to sign in that trimtab lacks is refused by name. */
json_t *profile_load(const char *name, bool required, struct error *err);
