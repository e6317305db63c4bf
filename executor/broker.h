/* broker.h - sees each of the planner's calls through: gets its credentials, makes sure that they are of the account
 * that the call is meant for, and sends it once more if AWS refuses them as expired. */
#pragma once
#include "executor/transport/call.h"

struct broker;

/* @done gets every call's result, by its deadline. @roots is as for calls_new. @variant (variant.h), which may
 * be NULL, overrules what credentials files ask for. */
struct broker *broker_new(const char *roots, json_t *variant, call_done *done, void *context);
/* Cancels what is still running. */
void broker_free(struct broker *b);

/* Starts @message, the body of a `call` message, and keeps a reference. */
void broker_start(struct broker *b, json_t *message);
/* The call with this @id is not sent, or if it has been, not again. It still gets its result. */
void broker_recall(struct broker *b, int64_t id);
/* Ends every long poll as unsent, so that another executor takes it up. */
void broker_end_waits(struct broker *b);
/* Drops every call, with no result. */
void broker_cancel(struct broker *b);
bool broker_idle(const struct broker *b);
