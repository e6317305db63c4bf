/* receiver.h - takes messages from the queue that a ProviderConfig names, with its credentials, while this group leads.
 * Of the receivers of one queue at one endpoint, one polls at a time and the others share what it hears. A tenant's
 * shares only while its own credentials can read the queue too. Only CloudTrail's events are ever deleted. */
#pragma once
#include "planner/accounts/accounts.h"
#include "planner/changes/event.h"

#define ANNOTATION_CHANGE_QUEUE "trimtab/change-queue"

struct receiver;

struct receivers {
    /* Set by the owner. */
    struct accounts *accounts;
    /* @source stands for the queue at its endpoint. It may take what @event owns. */
    void (*heard)(void *context, const char *source, struct event *event);
    void *context;

    LIST_HEAD(, receiver) all;
    struct map pollers; /* by queue and endpoint */
};

/* @queue is the annotation of the ProviderConfig @config. A receiver whose @queue is malformed only says so. */
struct receiver *receiver_open(struct receivers *receivers, const struct entry *config, const char *queue);
/* A call of its that is under way is left to end. */
void receiver_close(struct receiver *r);
/* The ProviderConfig or its credentials have changed, so a failure is tried again at once. */
void receiver_renew(struct receiver *r);
/* Whether what was heard from @source is for @r. */
bool receiver_shares(const struct receiver *r, const char *source);
bool receiver_is_failing(const struct receiver *r);

/* Call it when the Lease or the executors have changed. */
void receivers_resume(struct receivers *receivers);
/* Frees those that wait for a call. No callback may come afterwards. */
void receivers_close(struct receivers *receivers);
