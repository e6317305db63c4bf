/* action.h - the actions that a listener takes on a request. */
#pragma once
#include "common/kinds/elbv2/elbv2.h"

extern const struct field elbv2_action_fields[];

/* Compares lists of actions by what they do, since AWS reports defaults and spells a forward in two ways at once. */
bool elbv2_same_actions(json_t *want, json_t *have, const struct scope *s);
/* Refuses wanted @actions that cannot be sent, and drops what means nothing from them. */
MUST_CHECK int elbv2_prepare_actions(json_t *actions, struct error *err);
/* Adds to @actions, the encoded form of @wanted, what AWS demands and what encoding leaves out. */
void elbv2_complete_actions(json_t *actions, json_t *wanted);
