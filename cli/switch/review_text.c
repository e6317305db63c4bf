#include "cli/switch/review_text.h"

#include "cli/plan/plain_text.h"
#include "cli/shared/terminal.h"

#include <stdio.h>

PRINTF(1, 2) static void print_line(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    AUTO_FREE char *line = xvasprintf(format, arguments);

    va_end(arguments);
    AUTO_FREE char *safe = terminal_safe(line);

    puts(safe);
}

/* An item is a text, or an object's problem. A NULL @items could not be looked for. */
static void print_list(const char *title, const json_t *items, const char *if_empty)
{
    json_t *item;

    if (!json_array_size(items)) {
        print_line("  %s: %s", title, items ? if_empty : "not checked");
        return;
    }
    print_line("  %s:", title);
    TREE_EACH(item, items) {
        AUTO_FREE char *object = json_is_object(item) ? terminal_object(item) : NULL;

        if (object)
            print_line("    %s: %s", object, tree_text(item, "problem"));
        else
            print_line("    %s", json_string_value(item));
    }
}

static void print_kinds(const json_t *kinds)
{
    json_auto_t *lines = json_array();
    json_t *kind;

    TREE_EACH(kind, kinds)
        json_array_append_new(lines, tree_sprintf("%s: %lld, %s", tree_text(kind, "kind"),
                                                  (long long)tree_int(kind, "objects"),
                                                  tree_true(kind, "served") ? "served" : "NOT served"));
    print_list("Kinds in use", lines, "none");
}

static void print_verdict(const json_t *review)
{
    const char *service = text_or(tree_text(review, "service"), tree_text(review, "provider"));
    json_t *obstacle;

    if (tree_count(tree_get(review, "obstacles")))
        print_line("%s has obstacles:", service);
    else if (tree_is(review, "state", "trimtab"))
        print_line("%s has been switched.", service);
    else if (tree_is(review, "state", "returning"))
        print_line("%s is on its way back: trimtab switch --back %s", service, service);
    else
        print_line("%s can be switched: trimtab switch --apply %s", service, service);
    TREE_EACH(obstacle, tree_get(review, "obstacles"))
        print_line("  %s.", json_string_value(obstacle));
}

void review_text_print(const json_t *review)
{
    const json_t *reports = tree_get(review, "plan.objects");

    print_line("Provider %s (%s)", tree_text(review, "provider"), text_or(tree_text(review, "package"), "?"));
    print_line("  State: %s", tree_text(review, "state"));
    print_kinds(tree_get(review, "kinds"));
    print_list("Refused fields", reports || tree_get(review, "refused.0") ? tree_get(review, "refused") : NULL, "none");
    print_list("Kubernetes rights that you lack", tree_get(review, "rights.user"), "none");
    print_list("Kubernetes rights that trimtab lacks", tree_get(review, "rights.trimtab"), "none");
    print_list("Reads that AWS denied", reports ? tree_get(review, "rights.aws") : NULL, "none");
    print_line("  Rights to write in AWS: not checked; compare the role with `trimtab policy --kinds %s`",
               text_or(tree_text(review, "service"), "all"));
    putchar('\n');
    if (reports)
        plain_text_print(reports, tally_status(reports, false));
    print_verdict(review);
}
