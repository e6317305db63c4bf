#include "kinds/pipes/hooks.h"

/* Parameters that an update leaves out stay, and those that it has are replaced as a whole. So a block that has lost
 * all its fields is still sent, with an empty template. */
int pipes_shape_update(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    static const char *const paths[][2] = { { "TargetParameters", "TargetParameters.InputTemplate" },
                                            { "EnrichmentParameters", "EnrichmentParameters.InputTemplate" } };

    for (size_t i = 0; i < ARRAY_LEN(paths); i++)
        if (json_object_size(tree_get(s->raw, paths[i][0])) && !tree_get(params, paths[i][1]))
            tree_put_text(params, paths[i][1], "");
    return 0;
}
