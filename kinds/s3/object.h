/* object.h - what the hooks of a bucket's objects share. */
#pragma once
#include "kinds/s3/setting.h"

/* Adds a header to the parameters of a call. It takes @value, and NULL adds none. */
void s3_put_header(json_t *params, const char *name, json_t *value);
/* Adds the headers that say what the scope's wanted object is like, and that no template can give. */
void s3_describe_object(json_t *params, const struct scope *s);
/* Plans @op, which writes the whole object again, as a plan_hook does. What the spec does not name is sent as it is. */
int s3_plan_overwrite(const struct op *op, const struct scope *s, json_t **call, struct error *err);
/* The header's new value for the RFC 3339 @time, or NULL. */
json_t *s3_http_date(const char *time);
