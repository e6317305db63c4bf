#include "planner/calls/rewrites.h"

#include "common/util/clock.h"
#include "common/util/tree.h"

/* How long a read may take to show a write. */
#define READ_LAG (2 * SECOND)
/* No pass is older than this. */
#define MEMORY HOUR

static int64_t *find(const struct rewrites *r, const json_t *call)
{
    const char *list = tree_text(call, "note.rewrites");

    return list ? map_get(&r->settled, list) : NULL;
}

int64_t rewrites_wait(const struct rewrites *r, const json_t *call, int64_t asked, int64_t now)
{
    const int64_t *settled = find(r, call);

    return settled && asked < *settled ? min64(max64(*settled, now), now + READ_LAG) : 0;
}

void rewrites_begin(struct rewrites *r, const json_t *call, int64_t now)
{
    const char *list = tree_text(call, "note.rewrites");
    int64_t *settled;

    if (!list)
        return;
    MAP_EACH(settled, &r->settled)
        if (*settled < now - MEMORY)
            free(map_remove(&r->settled, settled_cursor.key));
    if (!find(r, call))
        map_put(&r->settled, list, xalloc(sizeof(*settled)));
    *find(r, call) = tree_int(call, "deadline") + READ_LAG;
}

void rewrites_end(struct rewrites *r, const json_t *call, int64_t now)
{
    int64_t *settled = find(r, call);

    if (settled)
        *settled = now + READ_LAG;
}

void rewrites_close(struct rewrites *r)
{
    map_clear(&r->settled, free);
}
