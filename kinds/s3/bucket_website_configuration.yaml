kind: BucketWebsiteConfiguration
about: How a bucket is served as a website.
like: bucket_setting
create: { call: PutBucketWebsite, shape: website_shape_put }
read: { call: GetBucketWebsite, gone: [NoSuchWebsiteConfiguration, NoSuchBucket], list: null, pick: website_with_list }
delete: { call: DeleteBucketWebsite, gone: [NoSuchWebsiteConfiguration, NoSuchBucket], idempotent: true }
update:
  rewrite: { fields: &all [indexDocument, errorDocument, redirectAllRequestsTo, routingRule, routingRules] }
checks:
  - { if: want.redirectAllRequestsTo and want.errorDocument|want.routingRule|want.routingRules,
      refuse: "redirectAllRequestsTo excludes errorDocument and routing rules: remove one" }
needed: [indexDocument, redirectAllRequestsTo, indexDocument.suffix, errorDocument.key, redirectAllRequestsTo.hostName,
  routingRule.redirect]
notLateInit: *all
whole: [indexDocument, errorDocument, redirectAllRequestsTo]
enum: [redirectAllRequestsTo.protocol, routingRule.redirect.protocol]
oneOf: { front: [indexDocument, redirectAllRequestsTo], rules: [routingRule, routingRules] }
unset: { clear: *all }
fields:
  routingRules: { asJson: true }
  websiteDomain: { read: read_website_domain, from: "" }
  websiteEndpoint: { read: read_website_endpoint, from: "" }
