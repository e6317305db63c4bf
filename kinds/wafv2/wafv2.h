/* wafv2.h - what the hooks of WAF's kinds share. */
#pragma once
#include "common/util/tree.h"

/* Whether @rule is the one that Shield Advanced adds to a web ACL, and removes again. */
bool wafv2_is_shields(const json_t *rule);
