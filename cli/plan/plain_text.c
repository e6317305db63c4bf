#include "cli/plan/plain_text.h"

#include "cli/plan/wording.h"
#include "cli/shared/terminal.h"

#include <stdio.h>

static void print_report(const json_t *report, const struct action *action)
{
    AUTO_FREE char *title = wording_title(report);
    json_auto_t *details = wording_details(report, action);
    json_t *line;

    printf("%s%3s %s%s %s\n", terminal_colour((int)action->colour), action->sign, text_or(action->shown, action->name),
           terminal_colour(PLAIN), title);
    TREE_EACH(line, details)
        printf("      %s%s%s\n", terminal_colour((int)tree_int(line, "colour")), tree_text(line, "text"),
               terminal_colour(PLAIN));
    putchar('\n');
}

static void print_harms(const json_t *reports)
{
    json_t *report, *harm;

    TREE_EACH(report, reports) {
        TREE_EACH(harm, tree_get(report, "harms")) {
            AUTO_FREE char *object = terminal_object(report), *safe = terminal_safe(object);
            AUTO_FREE char *text = wording_harm(harm);

            printf("%s!! %s:%s %s: %s\n", terminal_colour(RED), wording_effect(harm), terminal_colour(PLAIN), safe,
                   text);
        }
    }
}

void plain_text_print(const json_t *reports, enum plan_status status)
{
    AUTO_FREE char *sentence = tally_sentence(reports, status);
    json_t *report;

    for (const struct action *action = actions; action->name; action++)
        TREE_EACH(report, reports)
            if (tree_is(report, "action", action->name) && wording_is_shown(report))
                print_report(report, action);
    print_harms(reports);
    printf("%s.\n", sentence);
}
