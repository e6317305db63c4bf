#include "cli/plan/tally.h"

#include "common/util/text.h"

const struct action actions[] = {
    { "create", "+", "to create", GREEN, EXIT_CHANGES },
    { "update", "~", "to update", YELLOW, EXIT_CHANGES },
    { "replace", "-/+", "to replace", MAGENTA, EXIT_CHANGES },
    { "delete", "-", "to delete", RED, EXIT_CHANGES },
    { "blocked", "!", "blocked", RED, EXIT_FAILED },
    { "unevaluated", "!", "not evaluated", RED, EXIT_FAILED, "not evaluated" },
    { "release", "=", "to let go", CYAN, EXIT_UNCHANGED },
    { "wait", "?", "waiting", CYAN, EXIT_UNCHANGED },
    { "paused", "|", "paused", CYAN, EXIT_UNCHANGED },
    { "none", "*", "unchanged", YELLOW, EXIT_UNCHANGED, "unchanged" },
    { 0 },
};

/* Members that a report may have beside any action. */
static const struct {
    const char *member, *counted;
} marks[] = {
    { "harms", "harmful" },   { "drift", "with drift" }, { "unchecked", "not checked for drift" },
    { "pending", "pending" }, { "frozen", "frozen" },
};

static json_int_t count_action(const json_t *reports, const struct action *action)
{
    json_int_t count = 0;
    json_t *report;

    TREE_EACH(report, reports)
        count += tree_is(report, "action", action->name);
    return count;
}

static json_int_t count_marked(const json_t *reports, const char *member)
{
    json_int_t count = 0;
    json_t *report;

    TREE_EACH(report, reports)
        count += !tree_is_zero(tree_get(report, member));
    return count;
}

json_t *tally_counts(const json_t *reports)
{
    json_t *counts = json_pack("{s:I}", "drift", count_marked(reports, "drift"));

    for (const struct action *action = actions; action->name; action++)
        json_object_set_new(counts, action->name, json_integer(count_action(reports, action)));
    return counts;
}

enum plan_status tally_status(const json_t *reports, bool fail_on_drift)
{
    enum plan_status status = EXIT_UNCHANGED;
    json_t *report;

    if (fail_on_drift && (count_marked(reports, "drift") || count_marked(reports, "unchecked")))
        return EXIT_FAILED;
    TREE_EACH(report, reports)
        if (tree_get(report, "problem") || tree_find(tree_get(report, "harms"), "effect", "refused"))
            return EXIT_FAILED;
    for (const struct action *action = actions; action->name && status != EXIT_FAILED; action++)
        if (action->status != EXIT_UNCHANGED && count_action(reports, action))
            status = action->status;
    return status;
}

char *tally_sentence(const json_t *reports, enum plan_status status)
{
    struct buffer sentence = { 0 };
    const char *joint = ": ";

    buffer_text(&sentence, status == EXIT_UNCHANGED ? "No changes" : "Plan");
    if (!json_array_size(reports))
        buffer_text(&sentence, ": no managed objects");
    for (const struct action *action = actions; action->name; action++) {
        json_int_t count = count_action(reports, action);

        if (!count)
            continue;
        buffer_printf(&sentence, "%s%lld %s", joint, (long long)count, action->counted);
        joint = ", ";
    }
    joint = "; ";
    for (size_t i = 0; i < ARRAY_LEN(marks); i++) {
        json_int_t count = count_marked(reports, marks[i].member);

        if (!count)
            continue;
        buffer_printf(&sentence, "%s%lld %s", joint, (long long)count, marks[i].counted);
        joint = ", ";
    }
    return buffer_take(&sentence);
}
