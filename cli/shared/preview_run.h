/* preview_run.h - runs the four stages once with every write refused, for `trimtab plan` and `trimtab import`. */
#pragma once
#include "common/util/options.h"

/* Returns the planner's findings, as a new tree, or NULL. @order holds the "objects" to lay over the cluster's, and any
 * "scan", "survey" or "focus" (docs/messages.md); it passes through memory only. A long run shows its progress on
 * standard error, after the words @doing. */
json_t *preview_run(const struct options *options, const json_t *order, const char *doing, struct error *err);
