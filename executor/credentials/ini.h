/* ini.h - the syntax of AWS's credentials and config files. */
#pragma once
#include "common/util/error.h"

/* Adds the settings of @profile in @text to the object @settings, by lower-case name, less the empty ones and those
 * that are nested under another. Returns whether there is such a profile, or -1. The error names a line, and never
 * holds a value.
 * A @lone file is one that a ProviderConfig names. In it, what precedes the first section belongs to "default", that
 * name may be in any case, and a setting that bears on the identity may not have two values. */
MUST_CHECK int ini_read_profile(json_t *settings, const char *profile, const char *text, size_t length, bool lone,
                                struct error *err);
/* The same for the section [@type @name], such as an sso-session. A nested setting is added as "outer.inner". */
MUST_CHECK int ini_read_section(json_t *settings, const char *type, const char *name, const char *text, size_t length,
                                struct error *err);
