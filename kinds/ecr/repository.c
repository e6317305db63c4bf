#include "kinds/ecr/hooks.h"

/* encryptionConfiguration is a list of one in the spec, and an object in ECR. */
json_t *ecr_write_encryption(json_t *list, UNUSED const struct scope *s)
{
    const char *type = text_or(tree_text(list, "0.encryptionType"), "AES256");

    return json_pack("{s:s, s:s*}", "encryptionType", type, "kmsKey", text_or(tree_text(list, "0.kmsKey"), NULL));
}

int ecr_shape_mutability(json_t *params, UNUSED const struct scope *s, UNUSED struct error *err)
{
    json_t *filters = tree_get(params, "imageTagMutabilityExclusionFilters");

    if (text_among(tree_text(params, "imageTagMutability"), "MUTABLE IMMUTABLE") || !tree_count(filters))
        json_object_del(params, "imageTagMutabilityExclusionFilters");
    return 0;
}

json_t *ecr_write_pairs(json_t *tags, UNUSED const struct scope *s)
{
    return tags_as_pairs(tags);
}
