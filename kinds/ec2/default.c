#include "kinds/ec2/hooks.h"

/* The rules before a delete do not run for a resource that no read has shown yet. */
int ec2_shape_forced(UNUSED json_t *params, const struct scope *s, struct error *err)
{
    return tree_true(s->want, "forceDestroy") ? 0 : error_set(err, ERR_INVALID, "forceDestroy is not set");
}
