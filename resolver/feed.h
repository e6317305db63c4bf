/* feed.h - the stream of objects to the planner. It queues keys, not states, so the newest state is the one sent and
 * the queue never outgrows the index. Links are worked out as an object leaves the queue. */
#pragma once
#include "common/ipc/link.h"
#include "common/ipc/loop.h"
#include "resolver/graph.h"

struct feed {
    struct graph *graph;
    struct peer *planner;
    struct map queue;
    json_t *focus; /* NULL, or in a plan the keys of the only objects that the planner is to look at */
    struct timer pump, review;
};

void feed_init(struct feed *f, struct graph *graph);
/* Starts again with a snapshot for @planner, or stops if that is NULL. */
void feed_attach(struct feed *f, struct peer *planner);
void feed_object(struct feed *f, const char *key);
/* Queues the kind's snapshot or its failure, whichever it has. */
void feed_kind(struct feed *f, struct graph_kind *kind);
/* Call it when the planner can take more. */
void feed_resume(struct feed *f);
/* Sends "synced" after all that is queued. */
void feed_sync(struct feed *f);
