/* Some elements of a distribution's configuration follow from others, and some may not stand beside others. */
#include "kinds/cloudfront/hooks.h"

/* Beside a cache policy, the times to live are the policy's. */
static void prepare_behaviors(json_t *behaviors)
{
    json_t *behavior;

    TREE_EACH(behavior, behaviors) {
        if (!tree_is(behavior, "forwardedValues.cookies.forward", "whitelist"))
            tree_put(behavior, "forwardedValues.cookies.whitelistedNames", NULL);
        if (text_empty(tree_text(behavior, "cachePolicyId")))
            continue;
        json_object_del(behavior, "minTtl");
        json_object_del(behavior, "defaultTtl");
        json_object_del(behavior, "maxTtl");
    }
}

/* A certificate of the user's wins over CloudFront's, which otherwise takes the place of any. */
static void prepare_certificate(json_t *certificate)
{
    if (!tree_is_zero(tree_get(certificate, "acmCertificateArn")) ||
        !tree_is_zero(tree_get(certificate, "iamCertificateId")))
        json_object_del(certificate, "cloudfrontDefaultCertificate");
    if (!tree_true(certificate, "cloudfrontDefaultCertificate"))
        return;
    tree_put_text(certificate, "acmCertificateArn", "");
    tree_put_text(certificate, "iamCertificateId", "");
}

int cloudfront_prepare(json_t *want, UNUSED struct error *err)
{
    json_t *origin;

    prepare_behaviors(tree_get(want, "defaultCacheBehavior"));
    prepare_behaviors(tree_get(want, "orderedCacheBehavior"));
    prepare_certificate(tree_get(want, "viewerCertificate"));
    /* An S3 config may be empty, and then shows only in that the origin has no other. */
    TREE_EACH(origin, tree_get(want, "origin")) {
        if (!tree_get(origin, "s3OriginConfig") || tree_get(origin, "customOriginConfig") ||
            tree_get(origin, "vpcOriginConfig"))
            continue;
        json_object_set_new(origin, "customOriginConfig", json_null());
        json_object_set_new(origin, "vpcOriginConfig", json_null());
    }
    return 0;
}

static void complete_behaviors(json_t *behaviors)
{
    json_t *behavior;

    TREE_EACH(behavior, behaviors) {
        if (!tree_is(behavior, "ForwardedValues.Cookies.Forward", "whitelist"))
            tree_put(behavior, "ForwardedValues.Cookies.WhitelistedNames", NULL);
        if (text_empty(tree_text(behavior, "CachePolicyId")))
            continue;
        json_object_del(behavior, "MinTTL");
        json_object_del(behavior, "DefaultTTL");
        json_object_del(behavior, "MaxTTL");
    }
}

/* Replies repeat the choice of certificate in two deprecated elements. A user's own needs a minimum protocol. */
static void complete_certificate(json_t *certificate)
{
    bool own = !tree_is_zero(tree_get(certificate, "ACMCertificateArn")) ||
               !tree_is_zero(tree_get(certificate, "IAMCertificateId"));

    json_object_del(certificate, "Certificate");
    json_object_del(certificate, "CertificateSource");
    tree_put(certificate, "CloudFrontDefaultCertificate", json_boolean(!own));
    if (!own)
        json_object_del(certificate, "SSLSupportMethod");
    if (!own || text_empty(tree_text(certificate, "MinimumProtocolVersion")))
        tree_put_text(certificate, "MinimumProtocolVersion", "TLSv1");
}

int cloudfront_complete(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_t *config = s->have ? params : tree_get(params, "DistributionConfig"), *origin;

    complete_behaviors(tree_get(config, "DefaultCacheBehavior"));
    complete_behaviors(tree_get(config, "CacheBehaviors.Items.CacheBehavior"));
    complete_certificate(tree_get(config, "ViewerCertificate"));
    TREE_EACH(origin, tree_get(config, "Origins.Items.Origin"))
        if (!tree_get(origin, "CustomOriginConfig") && !tree_get(origin, "VpcOriginConfig") &&
            !tree_get(origin, "S3OriginConfig"))
            tree_put_text(origin, "S3OriginConfig.OriginAccessIdentity", "");
    if (tree_is(config, "Restrictions.GeoRestriction.RestrictionType", "none"))
        tree_put(config, "Restrictions.GeoRestriction.Items", NULL);
    tree_put(config, "Logging.Enabled", json_boolean(!text_empty(tree_text(config, "Logging.Bucket"))));
    return 0;
}

/* The continuous deployment policy goes back as it was read, but turned off. */
int cloudfront_disable_policy(json_t *params, const struct scope *s, UNUSED struct error *err)
{
    json_object_update_new(params, tree_copy(tree_get(s->raw, "policy.ContinuousDeploymentPolicyConfig")));
    tree_put(params, "Enabled", json_false());
    return 0;
}

/* CloudFront has the code as text, which is empty for none. */
json_t *cloudfront_write_response_code(json_t *value, UNUSED const struct scope *s)
{
    return tree_is_zero(value) ? json_string("") : tree_sprintf("%lld", (long long)tree_int(value, ""));
}

json_t *cloudfront_read_hosted_zone(UNUSED json_t *found, const struct scope *s)
{
    return json_string(tree_is(s->names, "partition", "aws-cn") ? "Z3RFFRIM2A3IF5" : "Z2FDTNDATAQYW2");
}
