/* planner.h - the planner's parts, and its state for each managed object. */
#pragma once
#include "planner/accounts/accounts.h"
#include "planner/calls/fair_queue.h"
#include "planner/calls/reader.h"
#include "planner/objects/journal.h"
#include "planner/objects/usage.h"
#include "planner/step/decision.h"

struct driver;
struct followed;
struct resource;

/* Where decisions go: commit.h carries them out, and preview.h only gathers them. */
struct sink {
    /* Takes over the pass, whose decision is complete, until it calls driver_end or driver_step_again. */
    void (*take)(void *context, struct driver *d);
    /* May be NULL. A new answer that stands in for AWS's to the read @request, or NULL to have AWS asked. */
    json_t *(*answer)(const json_t *request);
    void *context;
    bool simulates; /* objects then change without a new resourceVersion */
};

struct planner {
    struct step_settings settings;
    struct journal *journal;
    struct object_cache cache;
    struct kube kube;
    struct dispatch dispatch;
    struct reader reader;
    struct accounts accounts;
    struct usage usage;
    struct sink sink;
    struct map timings; /* by kind: a histogram for each duration of timings.h */

    struct map queues;
    struct fair_queue *heavy;                  /* one of @queues, where large objects wait for memory */
    size_t load;                               /* the sizes of the large objects that have a pass */
    struct map running;                        /* by UID */
    struct map resumed;                        /* by UID: the timers of polls that can take their next step */
    struct map claims;                         /* an index: step_claim's key to resources, by UID */
    void (*claim_changed)(struct resource *r); /* another claimant of its AWS resource has come, gone or changed */
    struct timer pump, sweep;
    int64_t started;
    bool draining;
};

/* What one managed object adds to the metrics. Times are wall times. */
struct standing {
    bool seen, ready, synced, intent, drifted;
    bool awaited; /* it has not been Ready yet */
    int64_t deleted, checked;
};

/* What the planner knows of a managed object besides its text. */
struct resource {
    struct planner *planner;
    const struct api_type *type;
    char *uid;
    struct entry *entry;   /* NULL once the object is gone; the resource then lives until its pass ends */
    struct driver *driver; /* the pass under way, or NULL */
    char *memory;          /* the step's, between passes */
    struct fair_queue *queue;
    size_t load; /* its share of the planner's @load */
    char *claim;
    json_t *claimant;          /* the object as other claimants see it, once one has asked */
    struct digest rank;        /* a digest of @claimant */
    char *links;               /* as last taken in; a change renews the object too */
    struct digest shape;       /* of everything whose change calls for a pass */
    struct digest cause;       /* of the part of @shape whose change may also mend a failure */
    json_t *blame;             /* who has changed its resource, as far as events tell: see history.c */
    struct followed *followed; /* changes.c's, while its ProviderConfig names a change queue */
    struct timer timer;
    struct standing standing;
    int64_t deleted; /* clock_steady when a step first asked about its CRD after its deletion, or 0 */

    int failures;   /* of writes to the object, in a row */
    bool writes;    /* its claim is one to write */
    bool dirty;     /* changed since the last step */
    bool renewed;   /* @cause or @links has changed: back-offs and reads so far are void */
    bool suspect;   /* the reads of the pass under way may be out of date, so another must follow */
    bool pressing;  /* and go ahead of polls */
    bool outdated;  /* a write met a newer version, so any newer state calls for a pass */
    bool writing;   /* a write to the object awaits its answer */
    bool overheard; /* a state that came meanwhile has yet to be looked at */
    bool ignored;   /* another group manages it */
    bool settled;   /* its conditions say that a pass would find nothing to do */
    bool polling;   /* the timer is only the routine poll */
};

/* Has the schedule start, from the loop, whatever passes can start. */
static inline void planner_resume(struct planner *p)
{
    timer_ensure(&p->pump, 0);
}
