/* scope.h - what hooks, templates and conditions may know. docs/kind-language.md has the last two as they are written
 * in a description. In a table, assignments are "path=template" pairs joined by '&'. They are split before they are
 * filled, so a value stays text whatever it holds. "path:=JSON" assigns a literal, such as true or {}. */
#pragma once
#include "common/schema/schema.h"

struct kind;

/* Everything is borrowed, and only @progress and @aliases may be changed. */
struct scope {
    const struct kind *kind;
    const char *id, *region, *account;
    json_t *key;       /* the values of the FIELD_KEY fields that the resource was made or found with */
    json_t *want;      /* forProvider, with references, defaults and the cleared values of removed fields filled in */
    json_t *initial;   /* initProvider, or NULL */
    json_t *have;      /* the resource as observed, in the same shape */
    json_t *raw;       /* the resource as AWS describes it, with each further read under its name */
    json_t *progress;  /* what a crash must not lose; it is stored before the next call is sent */
    json_t *aliases;   /* the pairs of a KMS alias and a key that same_kms_key has met, or NULL */
    json_t *entangled; /* for before_delete: the ids of resources that are being deleted too, and refer back, or NULL */
    json_t *names;     /* the remaining template variables */
    bool bound;        /* @id is the object's own resource, and not one that it might adopt */
    bool fresh;        /* we made the resource, and have not finished setting it up */
    bool deleting;     /* the object is being deleted, or its resource may be replaced */
};
