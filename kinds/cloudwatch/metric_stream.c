#include "kinds/cloudwatch/hooks.h"

/* CloudWatch takes only one of the two filters, so the spec's displaces the one that an update would send back. */
int cloudwatch_shape_stream(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (tree_count(tree_get(s->want, "includeFilter")) || !tree_count(tree_get(params, "ExcludeFilters")))
        json_object_del(params, "ExcludeFilters");
    if (tree_count(tree_get(s->want, "excludeFilter")) || !tree_count(tree_get(params, "IncludeFilters")))
        json_object_del(params, "IncludeFilters");
    return 0;
}
