/* strip_object.h - an object as the other stages see it. Pure. */
#pragma once
#include "common/schema/schema.h"

/* The field manager of all our writes. */
#define FIELD_MANAGER "trimtab"

/* Drops from @object what no stage reads, and sums its managedFields up. metadata.filled has the paths under spec that
 * only a provider has written; with a @kind, which may be NULL, it tells the fields of a block apart. metadata.editors
 * has the other writers of forProvider or of a Secret's data: each "manager", the "time" of its last write and, unless
 * it is the only one, its "fields". */
void strip_object(const struct schema *kind, json_t *object);
