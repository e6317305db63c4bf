/* tally.h - the actions of a plan, how many objects have each, and the exit status that follows. */
#pragma once
#include "common/util/tree.h"

enum plan_status { EXIT_UNCHANGED, EXIT_FAILED, EXIT_CHANGES };
/* SGR codes. */
enum colour { PLAIN = 0, RED = 31, GREEN = 32, YELLOW = 33, MAGENTA = 35, CYAN = 36 };

struct action {
    const char *name, *sign, *counted;
    enum colour colour;
    enum plan_status status;
    const char *shown; /* if not as @name */
};

/* In the order of the text and of the summary. Ends with { 0 }. */
extern const struct action actions[];

/* A new { ACTION: count, drift: count }. */
json_t *tally_counts(const json_t *reports);
enum plan_status tally_status(const json_t *reports, bool fail_on_drift);
/* "Plan: 1 to create, 2 unchanged; 1 with drift", as new text that holds none of a user's. */
char *tally_sentence(const json_t *reports, enum plan_status status);
