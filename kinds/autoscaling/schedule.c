#include "kinds/autoscaling/hooks.h"

#include "common/util/clock.h"

static bool has_passed(const char *time, const struct scope *s)
{
    return clock_parse(time) <= tree_int(s->names, "now");
}

/* AWS moves a recurring action's start to its next run. */
bool autoscaling_same_start(json_t *want, json_t *have, const struct scope *s)
{
    return clock_parse(json_string_value(want)) / SECOND == clock_parse(json_string_value(have)) / SECOND ||
           (tree_get(s->have, "recurrence") && has_passed(json_string_value(want), s));
}

/* AWS refuses a start in the past, and the start that it reports belongs to the former recurrence. */
int autoscaling_shape_start(json_t *params, const struct scope *s, struct error *err)
{
    const char *start = tree_text(s->want, "startTime");
    bool recurs = tree_get(params, "Recurrence");

    if (!recurs && start && has_passed(start, s))
        return error_set(err, ERR_INVALID,
                         "startTime has passed, and AWS deletes an action that has run once: give a later time or a "
                         "recurrence, or delete the object");
    if (recurs && (start ? has_passed(start, s) : !tree_is(params, "Recurrence", tree_text(s->have, "recurrence"))))
        json_object_del(params, "StartTime");
    return 0;
}
