/* manifests.h - reads files of manifests as kubectl does, and checks those of trimtab's kinds. */
#pragma once
#include "common/util/options.h"

/* Every tree is a new one. An entry is { kind, name, file, line }: "Kind.group", the object_key, and where it starts.
 */
struct manifests {
    json_t *objects; /* by the id of the kind and then the object_key, in the stored shape; Secrets too */
    json_t *managed; /* an entry for each of those that is a managed resource */
    json_t *others;  /* entries for the rest, with the "manifest", its "group", and any "slip" in its kind or version */
    /* Entries for what `crossplane render` composed, with the "metadata" as written. One that is a managed resource
     * has its "object", and is in none of the above until composites.h has found its name. */
    json_t *rendered;
    json_t *unmatched; /* entries for what composites.h could not place, each with its "problem" */
    json_t *problems;  /* texts that name the file, the line and the field */
    bool unsound;      /* some of the @problems are worse than a slip */
};

/* A path is a file, "-" for standard input, or a folder, whose .yaml, .yml and .json files are read. @namespace is for
 * objects that need one and name none. */
struct manifests manifests_read(const struct words *paths, const char *namespace);
/* Adds @object to the "objects", and its @entry to the "managed" if that is what it is. Both are borrowed. */
void manifests_keep(struct manifests *m, json_t *entry, json_t *object);
void manifests_free(struct manifests *m);
