/* save.h - the copy of a service's objects that is made before a switch. */
#pragma once
#include "common/util/error.h"

/* Writes @objects as YAML to a new file in @folder that only this user can read, and returns its path, or NULL.
 * The file is whole and on disk before it has its name, and takes the place of no other. */
char *save_objects(const char *folder, const char *service, const json_t *objects, struct error *err);
