#include "common/engine/document.h"
#include "common/engine/template.h"
#include "common/util/partition.h"
#include "kinds/s3control/hooks.h"

/* S3 turns off the guards that a request leaves out, unless it has none. A bucket's name could be any account's. */
int s3control_point_shape_create(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *blocks = json_pack("{s:b, s:b, s:b, s:b}", "BlockPublicAcls", true, "BlockPublicPolicy", true,
                               "IgnorePublicAcls", true, "RestrictPublicBuckets", true);

    json_object_update(blocks, tree_get(params, "PublicAccessBlockConfiguration"));
    tree_put(params, "PublicAccessBlockConfiguration", blocks);
    if (!tree_get(params, "BucketAccountId"))
        tree_put(params, "BucketAccountId", template_value("{key.accountId}", s));
    return 0;
}

json_t *s3control_read_point_domain(UNUSED json_t *found, const struct scope *s)
{
    json_auto_t *label = template_value("{key.name}-{key.accountId}", s);

    return tree_sprintf("%s.s3-accesspoint.%s.%s", text_or(json_string_value(label), ""), s->region,
                        partition_of(s->region)->domain);
}

json_t *s3control_normal_removable(json_t *value)
{
    return tree_is(value, "", "{}") ? NULL : normal_document(value);
}

/* The account and the name are the key. */
int s3control_point_policy_prepare(json_t *want, struct error *err)
{
    const char *arn = text_or(tree_text(want, "accessPointArn"), NULL);
    json_auto_t *parts = tree_split(arn, ":/");

    if (arn && (json_array_size(parts) != 7 || !tree_is(parts, "2", "s3") || !tree_is(parts, "5", "accesspoint")))
        return error_set(err, ERR_INVALID, "accessPointArn must be like arn:aws:s3:REGION:ACCOUNT:accesspoint/NAME");
    if (arn && tree_text(want, "region") && !tree_is(parts, "3", tree_text(want, "region")))
        return error_set(err, ERR_INVALID, "accessPointArn is in %s, and region is %s: correct one of them",
                         tree_text(parts, "3"), tree_text(want, "region"));
    tree_put_text(want, "accountId", tree_text(parts, "4"));
    tree_put_text(want, "name", tree_text(parts, "6"));
    return 0;
}
