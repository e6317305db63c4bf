/* yaml.h - YAML, read as kubectl reads it: YAML 1.1's plain scalars (yes, off, 0x1f, 1_000), keys as text, anchors
 * and merge keys, and the last of two equal keys. */
#pragma once
#include "common/error.h"

/* A new array of the documents in @text, less the empty ones. Nesting is limited to 200 levels, and what aliases
 * copy to about 16 MiB. On failure it returns NULL, and the error names the line but quotes no value.
 * The object @lines, which may be NULL, receives the line of each value under its path in that array. */
json_t *yaml_load_all(const char *text, size_t length, json_t *lines, struct error *err);
