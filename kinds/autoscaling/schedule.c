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

static bool keeps_times(const json_t *params, const struct scope *s)
{
    return tree_is(params, "Recurrence", tree_text(s->have, "recurrence")) &&
           text_equal(text_or(tree_text(params, "TimeZone"), ""), text_or(tree_text(s->have, "timeZone"), ""));
}

/* AWS refuses a start in the past. The start that it reports belongs to the former recurrence and time zone, and the
 * action would run at that time too. */
int autoscaling_shape_start(json_t *params, const struct scope *s, struct error *err)
{
    const char *start = tree_text(s->want, "startTime");
    bool recurs = tree_get(params, "Recurrence");

    if (!recurs && start && has_passed(start, s))
        return error_set(err, ERR_INVALID,
                         "startTime has passed, and AWS deletes an action that has run once: give a later time or a "
                         "recurrence, or delete the object");
    if (recurs && (start ? has_passed(start, s) : !keeps_times(params, s)))
        json_object_del(params, "StartTime");
    return 0;
}
