/* looks.h - turns events into a bounded number of passes. An object that an event names is looked at at once, and once
 * more after a gap, since AWS's reads can lag. However many events name it, a few looks are followed by one in each
 * gap. Only so many go ahead of polls at a time, so edits never wait behind more than those. */
#pragma once
#include "planner/schedule/planner.h"

enum { MOST_URGENT_LOOKS = 16 };

/* Starts as { .gap = milliseconds }. It holds memory only for objects that were named lately. */
struct looks {
    int64_t gap;
    struct map recent; /* by UID */
    const struct resource *urgent[MOST_URGENT_LOOKS];
};

void looks_ask(struct looks *looks, struct resource *r);
/* Call it before @r is freed. */
void looks_forget(struct looks *looks, const struct resource *r);
