#include "kinds/route53/hooks.h"

/* AWS takes an order, and reports a state. */
json_t *route53_read_reverse_flag(json_t *found, UNUSED const struct scope *s)
{
    const char *state = json_string_value(found);

    if (text_ends(state, "USE_LOCAL_RESOURCE_SETTING"))
        return json_string("USE_LOCAL_RESOURCE_SETTING");
    return state ? json_string(text_starts(state, "ENABL") ? "ENABLE" : "DISABLE") : NULL;
}
