#include "planner/changes/recent.h"

enum { GROWTH = 256 };

void recent_add(struct recent *recent, word added)
{
    if (!added)
        return;
    if (recent->added < RECENT_MOST && recent->added % GROWTH == 0)
        recent->words = xrealloc(recent->words, recent->added + GROWTH, sizeof(word));
    recent->words[recent->added++ % RECENT_MOST] = added;
}

bool recent_has(const struct recent *recent, word wanted)
{
    for (size_t i = 0; i < recent->added && i < RECENT_MOST; i++)
        if (recent->words[i] == wanted)
            return true;
    return false;
}

void recent_free(struct recent *recent)
{
    free(recent->words);
    *recent = (struct recent){ 0 };
}
