#include "common/util/clock.h"
#include "kinds/scheduler/hooks.h"

/* The time between two runs of "rate(COUNT UNIT)", or 0 for another expression. */
static int64_t interval(const char *expression)
{
    char *unit = NULL;
    int64_t count = text_starts(expression, "rate(") ? strtoll(expression + strlen("rate("), &unit, 10) : 0;

    if (count <= 0 || count > INT32_MAX)
        return 0;
    if (strstr(unit, "day"))
        return count * 24 * HOUR;
    return count * (strstr(unit, "hour") ? HOUR : MINUTE);
}

/* The earliest moment at which the schedule can have ended, or 0 if it has no end. No time zone is more than 14 hours
 * ahead of UTC. A rate has its last run within one interval of endDate, and a new one would run at once. */
static int64_t earliest_end(const json_t *want)
{
    const char *expression = text_or(tree_text(want, "scheduleExpression"), "");

    if (!text_starts(expression, "at("))
        return clock_parse(tree_text(want, "endDate")) - interval(expression);
    AUTO_FREE char *moment = xasprintf("%.19sZ", expression + strlen("at("));
    bool utc = text_equal(text_or(tree_text(want, "scheduleExpressionTimezone"), "UTC"), "UTC");

    return clock_parse(moment) - (utc ? 0 : 14 * HOUR);
}

/* AWS deletes such a schedule once it has run, and making it anew could call the target a second time. */
int scheduler_refuse_rerun(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    int64_t end = earliest_end(s->want);

    if (text_empty(tree_text(s->names, "existed")) || end <= 0 || end > tree_int(s->names, "now"))
        return PLAN_NOTHING;
    return error_set(err, ERR_INVALID,
                     "the schedule has ended and AWS has deleted it, as actionAfterCompletion asks: delete this "
                     "object, or give it a time in the future");
}

/* Each of a task's tags is a map of its own, with the members that ECS has. */
json_t *scheduler_read_task_tags(json_t *found, UNUSED const struct scope *s)
{
    json_t *tags = found ? json_object() : NULL, *pair;

    TREE_EACH(pair, found)
        if (tree_text(pair, "key"))
            json_object_set_new(tags, tree_text(pair, "key"), json_string(text_or(tree_text(pair, "value"), "")));
    return tags;
}

json_t *scheduler_write_task_tags(json_t *value, UNUSED const struct scope *s)
{
    json_t *pairs = json_array(), *text;
    const char *key;

    json_object_foreach(value, key, text)
        json_array_append_new(pairs, json_pack("{s:s, s:O}", "key", key, "value", text));
    return pairs;
}

json_t *scheduler_read_switch(json_t *found, UNUSED const struct scope *s)
{
    return json_boolean(tree_is(found, "", "ENABLED"));
}

json_t *scheduler_write_switch(json_t *value, UNUSED const struct scope *s)
{
    return json_string(json_is_true(value) ? "ENABLED" : "DISABLED");
}
