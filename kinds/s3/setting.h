/* setting.h - what the hooks of a bucket's settings share. */
#pragma once
#include "kinds/s3/hooks.h"

/* Plans the create again, as a plan_hook does. What the spec leaves out is sent as it is, unless the setting is still
 * being set up. It plans nothing if the spec names another resource than the scope's. */
int s3_plan_rewrite(const struct scope *s, json_t **call, struct error *err);
/* Whether the spec names another bucket, or another part of it, than the scope's. */
bool s3_is_left(const struct scope *s);
