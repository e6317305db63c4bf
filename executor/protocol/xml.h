/* xml.h - trees to XML, without a schema. */
#pragma once
#include "common/util/error.h"
#include "common/util/text.h"

/* Adds @tree to @out as the element @root, in @namespace unless that is NULL. An array repeats its key's element.
 * Fails on text that XML cannot hold. */
MUST_CHECK int xml_encode(struct buffer *out, const char *root, const char *namespace, json_t *tree, struct error *err);
