#include "kinds/route53/hooks.h"

/* A log group's ARN is written with and without a final ":*". */
json_t *route53_normal_log_group(json_t *value)
{
    const char *arn = json_string_value(value);

    return text_ends(arn, ":*") ? json_stringn(arn, strlen(arn) - strlen(":*")) : json_incref(value);
}
