/* ops.h - compiles one call of a description into a struct op, from the operation in AWS's model. */
#pragma once
#include "kindc/slots.h"

#define OP_KEYS                                                                                             \
    "call with gone keep reveal id version raced region path choose shape idempotent bodyOptional presign " \
    "replyHeaders configuration patience unsuccessful"

/* The operation that a description's "call" names. With no @facts there is none, which has been complained of. */
struct operation {
    const struct model *model;
    const char *action;
    json_t *facts;
};

enum op_default {
    WITH_THIS = 1 << 0,       /* it gets the kind's "this" */
    WITH_GONE = 1 << 1,       /* and its "gone", unless it has its own */
    WITH_IDEMPOTENT = 1 << 2, /* it is idempotent, unless it says otherwise */
    WITH_FIELDS = 1 << 3,     /* parameters are added to it, so that it may lack required ones */
};

struct operation ops_find(const struct unit *u, const json_t *call);
/* The place of its request's body or its reply, which is open if @call has the hook @key. */
struct place ops_place(const struct operation *operation, const char *side, const json_t *call, const char *key);
/* The error codes under @key, checked against the model, or NULL. */
const char *ops_codes(const struct operation *operation, const json_t *mapping, const char *key);
/* A new table. @defaults are of enum op_default. */
json_t *ops_compile(const struct slots *s, json_t *call, unsigned defaults);
