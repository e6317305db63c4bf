/* fetch.h - turns an origin into keys: asks its source, assumes each role in turn, and learns whose the keys are. */
#pragma once
#include "common/ipc/http.h"
#include "executor/transport/call.h"

/* Starts as { 0 }. */
struct grant {
    struct credentials keys;
    char *account;  /* NULL if it was not asked for */
    int64_t expiry; /* wall time, or 0 for keys that name none */
};

void grant_free(struct grant *grant);

struct fetch;

/* Has a @grant, whose contents it may take, or else a @failure that says what to do and holds no secret. It runs from
 * the loop, and the fetch is gone by then. */
typedef void fetch_done(void *context, struct grant *grant, const struct error *failure);

/* @order is an origin (origin.h) with, besides, the "region" and "endpoint" at which to reach STS, and "identify" if
 * the account must be known; or else a sign-in (sign_in.h). It must outlive the fetch. For an order that has a sign-in,
 * @first is what that gave, and is copied; otherwise it is NULL. */
struct fetch *fetch_start(struct calls *calls, struct http *http, const json_t *order, const struct grant *first,
                          fetch_done *done, void *context);
/* Takes NULL. */
void fetch_cancel(struct fetch *f);
