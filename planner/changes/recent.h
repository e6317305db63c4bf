/* recent.h - the last RECENT_MOST words that were added. It starts as { 0 }, and grows as it fills. */
#pragma once
#include "planner/changes/words.h"

enum { RECENT_MOST = 16384 };

struct recent {
    word *words;
    size_t added;
};

/* These pass over 0. */
void recent_add(struct recent *recent, word added);
bool recent_has(const struct recent *recent, word wanted);
/* Leaves it as { 0 }. */
void recent_free(struct recent *recent);
