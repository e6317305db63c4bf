/* vpc.h - works out which resources are in a VPC, from the fields and references that the kinds' tables declare.
 * docs/import.md has the rules. */
#pragma once
#include "common/engine/kind.h"

/* A new object whose keys are the ids of the kinds whose resources can be in a VPC. */
json_t *vpc_kinds(void);
/* Whether a resource of @kind is wherever the parent that it is listed under is, so that it need not be read to tell.
 */
bool vpc_follows_parent(const struct kind *kind);
/* Sets "inside" of each of @resources, read or not. */
void vpc_mark(json_t *resources, const char *vpc);
