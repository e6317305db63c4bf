/* A bucket's tags. Once they may grant access (ABAC), S3 lets only S3 Control change them. */
#include "common/engine/retag.h"
#include "common/util/partition.h"
#include "kinds/s3/hooks.h"

static int change_some(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    if (text_equal(s->account, UNCHECKED_ACCOUNT))
        return error_set(err, ERR_INVALID,
                         "the bucket has ABAC, so a change of its tags must name the account: take "
                         "skip_credentials_validation out of the ProviderConfig");
    if (!json_object_size(drop))
        return call_plan(CALL("TagResource"), json_pack("{s:{s:o}}", "Tags", "Tag", tags_as_pairs(put)), s, call, err);
    if (call_plan(CALL("UntagResource"), NULL, s, call, err) < 0)
        return -1;
    tree_put(*call, "query.tagKeys", tags_as_keys(drop));
    return PLAN_CALL;
}

/* S3 replaces the whole set, and refuses one that lacks its own tags. */
static int change_all(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    json_auto_t *pairs = retag_whole_set(s, put, drop);

    if (!json_array_size(pairs))
        return call_plan(CALL("DeleteBucketTagging"), NULL, s, call, err);
    return call_plan(CALL("PutBucketTagging"), json_pack("{s:{s:o}}", "TagSet", "Tag", TAKE(pairs)), s, call, err);
}

int s3_bucket_tags_change(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    return (tree_is(s->raw, "abac.Status", "Enabled") ? change_some : change_all)(s, put, drop, call, err);
}
