/* name_index.h - finds the resources that an event names, in a time that does not grow with the others. Pure. */
#pragma once
#include "planner/changes/event.h"
#include "planner/changes/names.h"

#include <sys/queue.h>

/* Starts as { 0 }, and holds no memory while empty. */
struct name_index {
    LIST_HEAD(name_chain, indexed_name) * chains;
    size_t size, count;
    uint64_t searches;
};

struct indexed;

/* Enters @owner under @names, which are borrowed. */
struct indexed *name_index_add(struct name_index *index, const struct names *names, void *owner);
/* Takes NULL. */
void name_index_remove(struct name_index *index, struct indexed *indexed);
/* Calls @found once for each owner that @event names. @found must leave the index as it is. */
void name_index_find(struct name_index *index, const struct event *event, void (*found)(void *context, void *owner),
                     void *context);
