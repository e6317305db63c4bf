#include "kinds/amp/hooks.h"

/* The status has the ARN as its id, which ends in /WORKSPACE/NAME. */
char *amp_name_in(const char *id)
{
    return xstrdup(strrchr(id, '/') ? strrchr(id, '/') + 1 : id);
}
