#include "kinds/ssm/hooks.h"

#define FIXED_TAGS "an activation's tags cannot be changed"

int ssm_refuse_retagging(UNUSED const struct scope *s, UNUSED json_t *put, UNUSED json_t *drop, UNUSED json_t **call,
                         struct error *err)
{
    return error_set(err, ERR_INVALID, FIXED_TAGS);
}

/* An import cannot be given Crossplane's own tags, so those are no difference. */
int ssm_report_activation_tags(const struct scope *s, UNUSED json_t **call, struct error *err)
{
    const char *key;
    json_t *value;

    json_object_foreach(s->fresh ? NULL : tree_get(s->want, "tags"), key, value)
        if (!text_starts(key, "crossplane-") && !tree_equal(value, json_object_get(tree_get(s->have, "tags"), key)))
            return error_set(err, ERR_INVALID,
                             "tags differ at \"%s\", and " FIXED_TAGS ": restore them, or make another activation",
                             key);
    return PLAN_NOTHING;
}
