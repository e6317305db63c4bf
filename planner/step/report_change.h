/* report_change.h - differences as a report has them, with long values cut and private ones hidden. */
#pragma once
#include "common/engine/field.h"

json_t *report_change(const struct change *change);
/* Adds a change for each tag that is a key of @keys. */
void report_tags(json_t *changes, json_t *keys, json_t *want, json_t *have);
