#include "kinds/ec2/hooks.h"

/* AWS takes both lowestPrice and lowest-price, and does not always report the one that it was given. */
json_t *ec2_normal_strategy(json_t *value)
{
    AUTO_FREE char *text = text_lower(text_or(json_string_value(value), ""));
    char *end = text;

    for (const char *at = text; *at; at++)
        if (*at != '-')
            *end++ = *at;
    return json_stringn(text, (size_t)(end - text));
}
