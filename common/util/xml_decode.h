/* xml_decode.h - XML to trees, without a schema. */
#pragma once
#include "common/util/error.h"

/* The deepest nesting that a reply may have. */
#define MAX_DEPTH 64

/* A new object whose one key is the root element's name, or NULL. Attributes and namespace prefixes are dropped, and
 * leaves are text. An element whose children are all "item" or all "member" is an array, and so is a name that
 * repeats. A document type declaration is refused, so no entity is ever expanded. */
json_t *xml_decode(const char *text, size_t length, struct error *err);
