/* The calls that change and delete an object. Most of what it is like changes only by writing all of it again. */
#include "common/engine/retag.h"
#include "common/engine/template.h"
#include "common/util/clock.h"
#include "kinds/s3/object.h"

static void carry(json_t *whole, const char *name, json_t *present)
{
    if (!tree_get(whole, name))
        tree_put(whole, name, json_incref(present));
}

static void carry_encryption(json_t *whole, const struct scope *s)
{
    json_t *key = tree_get(s->raw, "head.Headers.x-amz-server-side-encryption-aws-kms-key-id");

    if (key || !(tree_get(whole, "kmsKeyId") || tree_get(whole, "kmsKeyIdSecretRef")))
        carry(whole, "serverSideEncryption", tree_get(s->have, "serverSideEncryption"));
    if (!text_starts(tree_text(whole, "serverSideEncryption"), "aws:kms"))
        return;
    carry(whole, "kmsKeyId", key);
    carry(whole, "bucketKeyEnabled", tree_get(s->have, "bucketKeyEnabled"));
}

int s3_plan_overwrite(const struct op *op, const struct scope *s, json_t **call, struct error *err)
{
    static const char *const kept[] = {
        "cacheControl", "contentDisposition", "contentEncoding", "contentLanguage", "contentType",
        "expires",      "metadata",           "websiteRedirect", "storageClass",    "acl",
        "grant"
    };
    json_auto_t *whole = json_copy(s->want);
    struct scope filled = *s;

    if (s3_is_left(s))
        return PLAN_NOTHING;
    json_t *params = json_object();

    for (size_t i = 0; i < ARRAY_LEN(kept); i++)
        carry(whole, kept[i], tree_get(s->have, kept[i]));
    if (!kind_field(s->kind, "expires"))
        tree_put(whole, "expires", s3_read_http_date(tree_get(s->raw, "head.Headers.expires"), s));
    carry_encryption(whole, s);
    filled.want = whole;
    s3_object_tags_create(params, tree_get(s->have, "tags"), s);
    return call_plan(op, params, &filled, call, err);
}

/* An upload would wipe content that the spec does not have, so such an object is copied onto itself. */
int s3_object_rewrite(const struct scope *s, UNUSED const struct change *change, json_t **call, struct error *err)
{
    bool has_content = tree_get(s->want, "content") || tree_get(s->want, "contentBase64");

    return s3_plan_overwrite(has_content ? CALL("upload") : CALL("copyInPlace"), s, call, err);
}

static void describe_copy(json_t *params, const char *source, const struct scope *s)
{
    AUTO_FREE char *encoded = text_url_encode(text_or(source, ""), "/");

    s3_put_header(params, "x-amz-copy-source", json_string(encoded));
    s3_put_header(params, "x-amz-checksum-algorithm",
                  json_string(text_or(tree_text(s->want, "checksumAlgorithm"), NULL)));
    s3_describe_object(params, s);
}

int s3_object_shape_in_place(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    AUTO_FREE char *place = s3_object_place(s);

    describe_copy(params, place, s);
    s3_put_header(params, "x-amz-tagging-directive", json_string("REPLACE"));
    return 0;
}

int s3_copy_shape_copy(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    describe_copy(params, tree_text(s->want, "source"), s);
    s3_put_header(params, "x-amz-copy-source-if-modified-since",
                  s3_http_date(tree_text(s->want, "copyIfModifiedSince")));
    s3_put_header(params, "x-amz-copy-source-if-unmodified-since",
                  s3_http_date(tree_text(s->want, "copyIfUnmodifiedSince")));
    return 0;
}

/* Another source needs the consent that any replacement does. */
int s3_copy_again(const struct scope *s, UNUSED const struct change *change, json_t **call, struct error *err)
{
    if (!tree_equal(tree_get(s->want, "source"), tree_get(s->have, "source")))
        return PLAN_NOTHING;
    return s3_plan_overwrite(CALL("copyAgain"), s, call, err);
}

/* A retention is set and removed whole. To shorten or remove one takes a bypass, which COMPLIANCE never allows. */
int s3_object_shape_retention(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_auto_t *mode = template_value("{want.objectLockMode|have.objectLockMode}", s);
    json_auto_t *date = template_value("{want.objectLockRetainUntilDate|have.objectLockRetainUntilDate}", s);
    bool removed = tree_is(s->want, "objectLockMode", "") || tree_is(s->want, "objectLockRetainUntilDate", "");

    if (removed || clock_parse(json_string_value(date)) < clock_parse(tree_text(s->have, "objectLockRetainUntilDate")))
        s3_put_header(params, "x-amz-bypass-governance-retention", json_true());
    tree_put(params, "Mode", removed ? NULL : TAKE(mode));
    tree_put(params, "RetainUntilDate", removed ? NULL : TAKE(date));
    return 0;
}

/* A version's id is a condition already, and S3 takes no other beside it. */
int s3_object_shape_delete(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    if (!tree_get(s->have, "versionId"))
        s3_put_header(params, "If-Match", json_incref(tree_get(s->raw, "head.Headers.etag")));
    if (tree_true(s->want, "forceDestroy") && tree_is(s->have, "objectLockMode", "GOVERNANCE"))
        s3_put_header(params, "x-amz-bypass-governance-retention", json_true());
    return 0;
}

int s3_object_tags_change(const struct scope *s, json_t *put, json_t *drop, json_t **call, struct error *err)
{
    json_auto_t *pairs = retag_whole_set(s, put, drop);

    return call_plan(CALL("PutObjectTagging"), json_pack("{s:{s:o}}", "TagSet", "Tag", TAKE(pairs)), s, call, err);
}
