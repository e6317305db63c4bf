/* managers.h - finds the object in the cluster that has a resource already, in any family and by any spelling.
 * In doubt a resource counts as managed, and nothing refers to its object. */
#pragma once
#include "cli/import/site.h"

struct managers;

/* @objects has, by kind, arrays of objects as JSON text. @site is borrowed. */
struct managers *managers_new(json_t *objects, const struct site *site);
void managers_freep(struct managers **m);

/* Gives @resource, which has been read, "managed", and the "name" of its object if a manifest can refer
 * to that. Its "gathered" names a list of its parts that no object has. */
void managers_mark(const struct managers *m, json_t *resource);
/* Whether @resource, a part that its whole's manifest would hold inline, is left to an object of its own: the whole
 * has an object already, or others of its parts have. */
bool managers_keep_apart(const struct managers *m, const json_t *resource);
/* An object whose keys are the names of all of the objects. */
const json_t *managers_names(const struct managers *m);
