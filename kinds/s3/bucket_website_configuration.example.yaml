apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketWebsiteConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    indexDocument: { suffix: index.html }
---
needs:
  assets: s3/bucket
changes:
  - { indexDocument: null, redirectAllRequestsTo: { hostName: example.com } }
  - { redirectAllRequestsTo: null, indexDocument: { suffix: home.html }, errorDocument: { key: sorry.html } }
drifts:
  - { indexDocument: null, errorDocument: null, redirectAllRequestsTo: { hostName: example.org } }
samples:
  - values:
      errorDocument: { key: error.html }
      routingRule:
        - condition: { keyPrefixEquals: docs/, httpErrorCodeReturnedEquals: "404" }
          redirect: { hostName: example.com, httpRedirectCode: "302", protocol: https, replaceKeyPrefixWith: manual/ }
        - { condition: { keyPrefixEquals: old/ }, redirect: { replaceKeyWith: moved.html, protocol: https } }
    kept: [routingRule.redirect.protocol]
  - values: { routingRule: [{ redirect: { hostName: example.com, protocol: https } }] }
    kept: [routingRule.redirect.hostName]
  - values: { routingRules: '[{"Condition":{"KeyPrefixEquals":"docs/"},"Redirect":{"ReplaceKeyPrefixWith":""}}]' }
  - beside: { indexDocument: null, redirectAllRequestsTo: { hostName: example.com } }
    values: { redirectAllRequestsTo: { protocol: https } }
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
