#include "kinds/ec2/hooks.h"

/* Two objects with different keys still mean the same setting. */
char *ec2_one_in_region(const struct scope *s)
{
    return xstrdup(s->region);
}
