/* dispatch.h - hands calls to executors: at most once, inside the Lease, edits before polls, and no faster than AWS
 * allows. All executors share one token bucket per account, region, service and action, and no account and region can
 * take them all. */
#pragma once
#include "common/ipc/loop.h"
#include "common/util/options.h"
#include "planner/calls/executor_listener.h"
#include "planner/calls/rewrites.h"
#include "planner/calls/write_admission.h"
#include "planner/objects/kube.h"

#include <sys/queue.h>

/* @result is borrowed. It has "executor" and the "call"'s name if it was handed over, and "lost" if that went away with
 * the call. It is never called from inside dispatch_call. */
typedef void call_done(void *context, json_t *result);

struct dispatch {
    /* Set by the owner before dispatch_open. */
    const struct kube *kube;
    int64_t call_timeout;
    void (*changed)(void *context); /* an executor has joined */
    void *context;
    struct write_admission admission; /* its @due and @context */
    /* May be NULL. A write has been answered, and @request_id is what AWS called it, or NULL. */
    void (*wrote)(void *context, const char *request_id);

    struct rewrites rewrites;
    struct link *link;
    struct executor_listener listener;
    struct map executors;                 /* by session */
    struct map flying;                    /* by id */
    struct map groups;                    /* an index: account and region to the calls in flight, by id */
    struct map frozen;                    /* by key: the ProviderConfigs that are paused */
    TAILQ_HEAD(job_queue, job) queues[2]; /* urgent, then routine */
    struct timer pump;
    int64_t last_id;
    char *run;                  /* begins the name of each call */
    json_t *counts, *throttles; /* of calls, by service and action */
};

MUST_CHECK int dispatch_open(struct dispatch *d, const struct options *options, struct error *err);
/* Calls no callback. */
void dispatch_close(struct dispatch *d);

/* @call is borrowed, and so is @account, which has the "id" of the account, its "access" for the executor, the
 * "quota" under which its calls are paced and counted, and the key of its "config".
 * A read with a "wait" is a long poll: it has that much more time, and takes none of an executor's capacity. */
void dispatch_call(struct dispatch *d, json_t *call, json_t *account, bool urgent, call_done *done, void *context);
/* While the ProviderConfig @config is @frozen, every write through it ends as unsent. That takes in those that are
 * queued, and those that an executor holds and has not put on the wire. */
void dispatch_freeze(struct dispatch *d, const char *config, bool frozen);
/* Call it when the Lease has changed. */
void dispatch_resume(struct dispatch *d);
/* Whether any executor has joined and is sending heartbeats. */
bool dispatch_has_executor(const struct dispatch *d);
