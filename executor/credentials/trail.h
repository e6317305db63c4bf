/* trail.h - walks from a profile along source_profile to whatever has keys, and fills in an origin (origin.h) with
 * that and the roles on the way. Both return 1, or else -1. */
#pragma once
#include "common/util/error.h"

/* From the chosen profile of this process's shared files. It returns 0 if that offers no way to sign in. */
MUST_CHECK int trail_from_shared_files(json_t *origin, struct error *err);
/* From the default profile of a file that a ProviderConfig names. */
MUST_CHECK int trail_from_lone_file(json_t *origin, const char *text, size_t length, struct error *err);
