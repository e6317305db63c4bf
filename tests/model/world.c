/* The course of a history. */
#include "tests/model/world.h"

#include <stdio.h>

#define START (INT64_C(1700000000) * SECOND)

enum { STORM_PASSES = 14, CALM_PASSES = 40 };

/* SplitMix64, so that a seed means the same history with any C library. */
int64_t roll(struct world *w, int64_t bound)
{
    uint64_t z = w->random += UINT64_C(0x9e3779b97f4a7c15);

    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bound > 0 ? (int64_t)((z ^ (z >> 31)) % (uint64_t)bound) : 0;
}

bool chance(struct world *w, int percent)
{
    return roll(w, 100) < percent;
}

bool fault(struct world *w)
{
    return w->storm && chance(w, w->fault_percent);
}

void trace(const struct world *w, const char *format, ...)
{
    va_list arguments;

    if (!w->tracing)
        return;
    va_start(arguments, format);
    AUTO_FREE char *line = xvasprintf(format, arguments);
    va_end(arguments);
    printf("%9.3f %s\n", (double)(w->now - START) / SECOND, line);
}

void trace_tree(const struct world *w, const char *label, const json_t *tree)
{
    AUTO_FREE char *text = w->tracing ? tree_dump(tree) : NULL;

    if (text)
        trace(w, "%s %s", label, text);
}

void require(struct world *w, bool holds, const char *format, ...)
{
    va_list arguments;

    if (holds || w->broken)
        return;
    va_start(arguments, format);
    w->broken = xvasprintf(format, arguments);
    va_end(arguments);
    trace(w, "BROKEN: promise %s", w->broken);
}

void hold(json_t **place, json_t *value)
{
    json_incref(value);
    json_decref(*place);
    *place = value;
}

void elapse(struct world *w, int64_t duration)
{
    int64_t until = w->now + duration;

    while (w->flight_count) {
        struct flight *first = w->flights;

        for (int i = 1; i < w->flight_count; i++)
            first = w->flights[i].at < first->at ? &w->flights[i] : first;
        if (first->at > until)
            break;
        struct flight landed = *first;

        *first = w->flights[--w->flight_count];
        w->now = landed.at;
        w->saw[SAW_late_delivery] = true;
        trace(w, "a late %s lands", tree_text(landed.call, "action"));
        json_decref(aws_write(w, landed.call, landed.account));
        json_decref(landed.call);
    }
    w->now = until;
}

static void storm(struct world *w)
{
    for (int pass = 0; pass < STORM_PASSES && w->object && !w->broken; pass++) {
        int64_t wait = planner_pass(w) - w->now;

        if (chance(w, 30)) {
            hold(&w->old_journal, w->synced);
            hold(&w->old_annotations, tree_get(w->object, "metadata.annotations"));
        }
        if (w->object && !w->restores && restore_is_stale(w) && chance(w, 50)) {
            restore_cluster(w);
            wait = 0;
        }
        if (chance(w, 30) && w->object)
            hold(&w->backup, w->object);
        if (!w->mishaps_left && (wait >= POLL || chance(w, 30)))
            break;
        if (wait >= POLL || chance(w, 30)) {
            elapse(w, roll(w, min64(wait, chance(w, 70) ? SETTLE : POLL)));
            do
                mishap(w, false);
            while (chance(w, 30));
            wait = w->dirty || w->view != w->object ? 0 : wait;
        }
        /* A busy planner is late. */
        elapse(w, wait + (chance(w, 50) ? roll(w, SETTLE / 2) : 0));
    }
}

/* Passes come ever later, which spares those that would only wait. It ends at a silent pass with nothing more to
 * wait for, and the one after that must be silent too. */
static void calm(struct world *w)
{
    int64_t still = w->now + CALL_TIMEOUT + (w->slow ? 2 * TWIN_BOUND : w->lag), late = 5 * SECOND;
    int64_t changed = w->now;

    trace(w, "CALM");
    for (int pass = 0; w->object && !w->broken; pass++) {
        int before = w->writes;
        int64_t wait = planner_pass(w) - w->now;

        require(w, pass < CALM_PASSES, "9: it does not fall silent");
        if (w->writes > before) {
            changed = w->now;
        } else if (w->now > max64(still, changed + w->lag) && (wait >= POLL || w->now > changed + POLL)) {
            if (!mishaps_order_another(w))
                break;
            changed = w->now;
            wait = 0;
        }
        elapse(w, max64(wait, late));
        late = min64(3 * late, POLL);
    }
    elapse(w, POLL);
    promises_at_end(w);
    int before = w->writes;

    if (w->object && !w->broken)
        planner_pass(w);
    require(w, w->writes == before, "9: a converged object is written to");
}

static void world_free(struct world *w)
{
    json_t *trees[] = { w->object, w->last,   w->old_annotations, w->old_journal, w->journal, w->synced,
                        w->view,   w->memory, w->checked,         w->claimed,     w->backup };

    rival_vanish(w);
    for (size_t i = 0; i < ARRAY_LEN(trees); i++)
        json_decref(trees[i]);
    for (int i = 0; i < w->flight_count; i++)
        json_decref(w->flights[i].call);
    THING_EACH(t, w) {
        json_decref(t->request);
        for (int i = 0; i < t->count; i++)
            json_decref(t->versions[i].item);
    }
}

void world_run(struct world *w, uint64_t seed, bool tracing)
{
    *w = (struct world){ .subject = &subjects[seed % ARRAY_LEN(subjects)],
                         .settings = { POLL, SETTLE, CALL_TIMEOUT },
                         .random = seed,
                         .now = START - TWIN_BOUND,
                         .tracing = tracing,
                         .storm = true,
                         .freezes = seed % 8 == 0,
                         .account = HOME,
                         .memory = json_object(),
                         .claimed = json_object() };
    AUTO_FREE char *namespaced =
        xasprintf("%.*sm.upbound.io", (int)(strlen(w->subject->type) - strlen("upbound.io")), w->subject->type);

    w->type = registry_find(chance(w, 30) ? namespaced : w->subject->type);
    w->slow = !w->subject->keyed && chance(w, 20);
    w->lag = chance(w, 25) ? 0 : roll(w, w->slow ? TWIN_BOUND : LAG_BOUND);
    w->mishaps_left = 1 + (int)roll(w, 6);
    w->fault_percent = (int)roll(w, 25);
    trace(w, "%s; reads lag by up to %lld ms%s", w->type->id, (long long)w->lag,
          w->slow ? ", and calls land after their deadline" : "");
    mishaps_begin(w);
    hold(&w->view, w->object);
    hold(&w->backup, w->object);
    storm(w);
    w->storm = false;
    if (w->object)
        mishaps_end(w);
    calm(w);
    world_free(w);
}
