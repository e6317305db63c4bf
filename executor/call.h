/* call.h - runs calls to their end: every try, every page, and one result by the deadline. */
#pragma once
#include "common/base.h"

struct calls;

/* Takes @result, the body of a `result` message. It runs from the loop, and the call no longer counts by then. */
typedef void call_done(void *context, json_t *result);

/* Endpoints are checked against @roots (PEM, borrowed), or with NULL against the system's. */
struct calls *calls_new(const char *roots, call_done *done, void *context);
/* Cancels what is still running. */
void calls_free(struct calls *calls);

/* Starts @message, the body of a `call` message. It keeps a reference, and writes page tokens into it. */
void calls_start(struct calls *calls, json_t *message);
/* Drops every call, with no result. */
void calls_cancel(struct calls *calls);
bool calls_idle(const struct calls *calls);
