#include "planner/schedule/timings.h"

#include "common/schema/object.h"
#include "common/util/clock.h"

const double timing_bounds[TIMING_BOUNDS] = { 0.1, 1, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600 };

static void measure(const struct resource *r, enum duration which, int64_t since)
{
    struct map *kinds = &r->planner->timings;
    struct histogram *all = map_get(kinds, r->type->id);
    double seconds = (double)max64(clock_wall() - since, 0) / SECOND;

    if (!all) {
        all = xalloc(DURATION_COUNT * sizeof(*all));
        map_put(kinds, r->type->id, all);
    }
    all[which].count++;
    all[which].sum += seconds;
    for (size_t i = 0; i < TIMING_BOUNDS; i++)
        all[which].within[i] += seconds <= timing_bounds[i];
}

void timings_close(struct planner *p)
{
    map_clear(&p->timings, free);
}

void timings_observe(struct resource *r, const json_t *object)
{
    struct standing *s = &r->standing;
    int64_t created = clock_parse(tree_text(object, "metadata.creationTimestamp"));
    const json_t *ready = object_condition(object, "Ready"), *synced = object_condition(object, "Synced");

    if (!s->seen && !synced)
        measure(r, TO_RECONCILE, created);
    if (!s->seen)
        s->awaited = !ready || tree_is(ready, "reason", "Creating");
    s->seen = true;
    s->ready = tree_is(ready, "status", "True");
    s->synced = tree_is(synced, "status", "True");
    s->drifted = tree_is(object_condition(object, "UpToDate"), "reason", "UpdateRestricted");
    s->deleted = clock_parse(tree_text(object, "metadata.deletionTimestamp"));
    if (s->awaited && s->ready)
        measure(r, TO_READINESS, created);
    s->awaited = s->awaited && !s->ready;
}

void timings_decided(struct resource *r, const json_t *report)
{
    if (tree_is(report, "reason", "drift") && r->standing.checked)
        measure(r, DRIFT, r->standing.checked);
    r->standing.checked = tree_is(report, "action", "none") ? clock_wall() : 0;
}

void timings_gone(struct resource *r)
{
    if (r->standing.deleted)
        measure(r, DELETION, r->standing.deleted);
}
