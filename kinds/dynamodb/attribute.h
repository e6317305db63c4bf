/* attribute.h - an item's attributes in DynamoDB's JSON, where each value stands under its type: {"id": {"S": "a"}}. */
#pragma once
#include "common/util/error.h"
#include "common/util/tree.h"

/* Fails unless @item, which may be NULL, is an object whose members each have one of DynamoDB's types. */
MUST_CHECK int attributes_check(json_t *item, struct error *err);
/* A new tree that is equal for the same item, however @text spells its numbers and orders its sets. NULL if @text is no
 * JSON object. */
json_t *attributes_normal(const char *text);
/* The new text of a key's @value as AWS reports it, or NULL if no key can have its type. */
char *attribute_key_text(const json_t *value);
