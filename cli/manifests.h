/* manifests.h - reads files of manifests as kubectl does, and checks those of trimtab's kinds. */
#pragma once
#include "common/options.h"

/* Every member is a new tree. */
struct manifests {
    json_t *objects;  /* by the id of the kind and then the object_key, in the stored shape; Secrets too */
    json_t *problems; /* texts that name the file, the line and the field */
    json_t *skipped;  /* the names of other kinds, as keys */
};

/* A path is a file, "-" for standard input, or a folder, whose .yaml, .yml and .json files are read. */
struct manifests manifests_read(const struct words *paths);
void manifests_free(struct manifests *m);
