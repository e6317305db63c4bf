/* call.h - runs calls to their end: every try, every page, and one result by the deadline. */
#pragma once
#include "executor/protocol/credentials.h"

/* Work on a call ends this long before its deadline, so that the result arrives in time. */
#define RESULT_MARGIN INT64_C(50)

struct calls;
struct call;

/* Takes @result, the body of a `result` message. It runs from the loop, and the call is gone by then. */
typedef void call_done(void *context, json_t *result);

/* Endpoints are checked against @roots (PEM, borrowed), or with NULL against the system's. */
struct calls *calls_new(const char *roots);
/* Every call must have ended or been cancelled. */
void calls_free(struct calls *calls);

/* Starts @message, the body of a `call` message. It keeps a reference, and writes page tokens into it.
 * Once that has "recalled", no further try is made.
 * @keys are copied, and kept out of the result's texts. If they have no id, the call goes unsigned. */
struct call *call_start(struct calls *calls, json_t *message, const struct credentials *keys, call_done *done,
                        void *context);
/* Takes NULL. Holds back the try that is under way, unless it is on the wire already. */
void call_withhold(struct call *c);
/* Drops the call, with no result. Takes NULL. */
void call_cancel(struct call *c);
