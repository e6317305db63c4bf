/* keyring.h - the cache of fetched credentials, in memory only. However many calls wait for the same order, it is
 * fetched once. Keys in use are renewed ahead of their expiry, and serve on meanwhile. Orders with the same
 * sign-in share it, so that a program is run or a token refreshed once for all regions. */
#pragma once
#include "executor/credentials/fetch.h"

#include <sys/queue.h>

/* The least lately used go first. A fetch under way stays, and there are no more of those than calls of late. */
enum { KEYRING_SIZE = 1024 };

struct keyring;

/* Lives in its owner, who sets @done and @context. */
struct keyring_waiter {
    /* Has the @grant or else the @failure, both borrowed. It may not use the keyring. */
    void (*done)(void *context, const struct grant *grant, const struct error *failure);
    void *context;
    LIST_ENTRY(keyring_waiter) entry;
    bool waiting;
};

struct keyring *keyring_new(struct calls *calls);
/* Nobody may be waiting. */
void keyring_free(struct keyring *k);

/* Answers @waiter once, perhaps at once. @order is as in fetch.h. @spent, which may be NULL, are keys that AWS has
 * called expired: they are not served again from the cache. */
void keyring_get(struct keyring *k, json_t *order, const struct credentials *spent, struct keyring_waiter *waiter);
/* @waiter, if it is waiting, will not be answered. */
void keyring_leave(struct keyring_waiter *waiter);
