/* wafv2.h - what the hooks of WAF's kinds share. */
#pragma once
#include "common/util/tree.h"

/* Whether @rule is the one that Shield Advanced adds to a web ACL, and removes again. */
bool wafv2_is_shields(const json_t *rule);
/* Whether two lists of rules mean the same, apart from Shield's. NULL is an empty list. */
bool wafv2_rules_agree(json_t *a, json_t *b);
