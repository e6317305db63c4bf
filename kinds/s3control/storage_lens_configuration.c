#include "common/engine/retag.h"
#include "kinds/s3control/hooks.h"

/* The put that changes a dashboard takes its tags too. */
int s3control_lens_shape_update(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (json_object_size(tree_get(s->have, "tags")))
        tree_put(params, "Tags.Tag", tags_as_pairs(tree_get(s->have, "tags")));
    return 0;
}

int s3control_lens_tags_change(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    json_auto_t *pairs = retag_whole_set(s, put, drop);

    if (!json_array_size(pairs))
        return call_plan(CALL("DeleteStorageLensConfigurationTagging"), NULL, s, call, err);
    return call_plan(CALL("PutStorageLensConfigurationTagging"), json_pack("{s:{s:o}}", "Tags", "Tag", TAKE(pairs)), s,
                     call, err);
}
