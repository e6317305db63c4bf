#include "common/util/text.h"
#include "common/util/tree.h"
#include "kinds/appautoscaling/hooks.h"

/* Where a service has a service-linked role, AWS uses that whatever role it is given. */
bool appautoscaling_same_role(json_t *want, json_t *have, UNUSED const struct scope *s)
{
    return tree_equal(want, have) || strstr(text_or(json_string_value(have), ""), ":role/aws-service-role/");
}
