/* shared.h - hooks that the descriptions of every service may name. */
#pragma once
#include "common/engine/call.h"

/* On what trimtab creates: the object that it is for, and, after the object's first create, which create it is from.
 */
#define OWNER_TAG "trimtab-uid"
#define RETRY_TAG "trimtab-retry"

/* Such a tag is no drift, and no spec sets or removes it. */
static inline bool tag_is_reserved(const char *key)
{
    return text_starts(key, "aws:") || text_among(key, OWNER_TAG " " RETRY_TAG);
}

/* A map from a list of keys and values, in either spelling. */
json_t *read_tags(json_t *found, const struct scope *s);
/* New arrays from a map: of { Key, Value }, and of its keys alone. */
json_t *tags_as_pairs(json_t *tags);
json_t *tags_as_keys(json_t *tags);

/* A switch from the state of a feature, which counts as on while AWS enables or updates it. */
json_t *read_enabled(json_t *found, const struct scope *s);
/* Whether the reply has any value for the field, and how many. */
convert_hook read_present, read_count;
/* kindc gives these to a text field whose member has another type in AWS's model: a time in seconds since 1970 for
 * RFC 3339, a blob, a number, or a JSON document. What a writer cannot convert, the check beside it has refused. */
convert_hook read_epoch, write_epoch, read_blob, write_blob, write_number, read_json, write_json;
format_hook check_time, check_number, check_json;
normal_hook normal_time, normal_number;
/* AWS reports a KMS key's ARN, however it was named. An alias is noted in the scope, and counts as the same until
 * the planner has heard otherwise from KMS. */
bool same_kms_key(json_t *want, json_t *have, const struct scope *s);
/* For a read that only a delete needs. */
bool is_deleting(const struct scope *s);
/* For a harm: whether {new} is an earlier version than {old}. 5.18 is not earlier than 5.18.4. */
scope_test version_falls;

/* For a parameter that AWS refuses at 0 or false. */
json_t *write_unless_zero(json_t *value, const struct scope *s);

json_t *normal_lower(json_t *value);
/* As AWS stores a block: host bits cleared, and IPv6 in its shortest form. */
json_t *normal_cidr(json_t *value);
/* Fails unless the field @name of @want is absent or a CIDR block of the address @family. */
MUST_CHECK int check_cidr(const json_t *want, const char *name, int family, struct error *err);
format_hook check_cidr4, check_cidr6, check_any_cidr;
/* A key's ARN equals its id, and an alias's ARN its name. */
normal_hook normal_kms_key;
/* Takes the parameters that are not among @others out of @params, and returns them as a new map of text. */
json_t *take_attributes(json_t *params, const char *others);
/* For a value that only a write looks at, and that AWS does not keep. */
same_hook same_always;
/* The last part of an ARN, or the whole of what has no colon. */
name_hook after_colon;
convert_hook read_after_colon;
