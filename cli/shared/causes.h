/* causes.h - why an object is stuck: follows what each report waits for to the first cause. */
#pragma once
#include "common/util/tree.h"

/* Gives each of the array @reports that has a "waitsFor" its "causes": [{ kind, name, problem }], the first cause last.
 * A chain ends at an object that has no report or nothing to say, and before it would repeat itself. */
void causes_attach(json_t *reports);
/* "Kind/name: problem" for one of those, as new text that is not yet safe. */
char *causes_describe(const json_t *cause);
