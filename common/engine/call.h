/* call.h - turns a table's operations and a resource's values into calls for an executor (docs/messages.md).
 * A call also has a "note", which tells the planner what its reply means and is not sent. */
#pragma once
#include "common/engine/kind.h"

/* A new call of @op. @params, which may be NULL, is borrowed and merged over the op's own. NULL on failure. */
json_t *call_build(const struct op *op, json_t *params, const struct scope *s, struct error *err);
/* The same for a plan_hook: it takes @params, and returns PLAN_CALL or -1. */
int call_plan(const struct op *op, json_t *params, const struct scope *s, json_t **call, struct error *err);

/* Where progress has the last call that may go only once, from just before it is sent until its outcome is known. */
#define UNANSWERED "unanswered"
/* Makes @call one that goes only once for this @occasion. False if it may have gone already, and so must not be sent.
 */
MUST_CHECK bool call_once(json_t *call, const json_t *occasion, const struct scope *s);

/* The create call for the scope's wanted values, with @tags where the kind has tagging. It has no token yet. */
json_t *call_create(const struct scope *s, json_t *tags, struct error *err);
/* The new parameters that @change's update carries. */
json_t *call_changes(const struct scope *s, const struct change *change);

/* A new request for the planner's reader: the call, and how to batch it and sift its reply. */
json_t *call_read(const struct read *read, const struct scope *s, struct error *err);
bool call_read_is_needed(const struct read *read, const struct scope *s);
/* The part of an @item of @read that is the resource, as a new reference, or NULL if none is. */
json_t *call_read_pick(const struct read *read, json_t *item, const struct scope *s);

/* @value as the new parameter of @field, or NULL if it gives none. */
json_t *call_encode(const struct field *field, json_t *value, const struct scope *s);
