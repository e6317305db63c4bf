/* accounts.h - from a ProviderConfig to credentials whose account is known. New credentials are shown to STS before
 * any other use, so no read or write can reach an account by surprise. They are held in memory only. */
#pragma once
#include "planner/accounts/tenants.h"
#include "planner/calls/dispatch.h"
#include "planner/objects/object_cache.h"

/* @answer is the step's (step.h). @account is for dispatch_call, and NULL with an error. Both are borrowed. */
typedef void account_done(void *context, json_t *answer, json_t *account);

struct accounts {
    /* Set by the owner. */
    struct object_cache *cache;
    struct kube *kube;
    struct dispatch *dispatch;
    /* The answer for the ProviderConfig with this key may have changed. */
    void (*changed)(void *context, const char *key);
    void *context;
    struct tenant_rules tenants; /* freed by accounts_close */
    bool preview, own_identity;

    struct map configs; /* by "kind/name" */
};

/* @region, which may be NULL, says where to ask STS. @done may be called at once. */
void accounts_get(struct accounts *a, const struct api_type *type, const char *name, const char *region,
                  account_done *done, void *context);
/* The ProviderConfig @key, or its Secret, has changed; with NULL, any of them may have. */
void accounts_review(struct accounts *a, const char *key);
/* Calls no callback. */
void accounts_close(struct accounts *a);
