#include "cli/shared/causes.h"

#include "cli/shared/terminal.h"

enum { LONGEST_CHAIN = 16 };

static char *key_of(const json_t *record)
{
    return xasprintf("%s/%s", text_or(tree_text(record, "kind"), ""), text_or(tree_text(record, "name"), ""));
}

static json_t *problem_of(const json_t *report)
{
    static const char *const members[] = { "problem", "lastFailure", "waiting" };

    for (size_t i = 0; i < ARRAY_LEN(members); i++)
        if (tree_text(report, members[i]))
            return json_incref(tree_get(report, members[i]));
    if (tree_is(report, "action", "paused"))
        return json_string("it is paused");
    if (tree_true(report, "frozen"))
        return json_string("its ProviderConfig is paused");
    if (tree_text(report, "call"))
        return tree_sprintf("%s is due or under way", tree_text(report, "call"));
    return tree_is(report, "action", "wait") ? json_string("AWS is still at work") : NULL;
}

static json_t *follow(const json_t *by_key, const json_t *report)
{
    json_auto_t *causes = json_array(), *met = json_object();
    AUTO_FREE char *own = key_of(report);

    json_object_set_new(met, own, json_true());
    while (tree_get(report, "waitsFor") && json_array_size(causes) < LONGEST_CHAIN) {
        AUTO_FREE char *key = key_of(tree_get(report, "waitsFor"));

        report = json_object_get(met, key) ? NULL : json_object_get(by_key, key);
        json_t *problem = problem_of(report);

        if (!problem)
            break;
        json_object_set_new(met, key, json_true());
        json_array_append_new(causes, json_pack("{s:O, s:O, s:o}", "kind", tree_get(report, "kind"), "name",
                                                tree_get(report, "name"), "problem", problem));
    }
    return json_array_size(causes) ? TAKE(causes) : NULL;
}

void causes_attach(json_t *reports)
{
    json_auto_t *by_key = json_object();
    json_t *report;

    TREE_EACH(report, reports) {
        AUTO_FREE char *key = key_of(report);

        json_object_set(by_key, key, report);
    }
    TREE_EACH(report, reports)
        tree_put(report, "causes", follow(by_key, report));
}

char *causes_describe(const json_t *cause)
{
    AUTO_FREE char *object = terminal_object(cause);

    return xasprintf("%s: %s", object, text_or(tree_text(cause, "problem"), ""));
}
