/* wording.h - what a plan says of one report, in text and in Markdown alike. Every text is new, is one line, and has
 * been through terminal_safe. */
#pragma once
#include "cli/plan/tally.h"

/* False of an unchanged object with nothing to remark. */
bool wording_is_shown(const json_t *report);
/* What follows the action: the object, its resource, and why. */
char *wording_title(const json_t *report);
/* An array of { text, colour }: the lines under the title. */
json_t *wording_details(const json_t *report, const struct action *action);
/* Such as "Destroys data", for one of a report's "harms". It is a constant. */
const char *wording_effect(const json_t *harm);
/* The field of @harm, if it has one, and its sentence. */
char *wording_harm(const json_t *harm);
