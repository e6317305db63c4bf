apiVersion: wafv2.aws.upbound.io/v1beta1
kind: RegexPatternSet
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    scope: REGIONAL
    description: Crawlers
    regularExpression: [{ regexString: "bot$" }]
---
changes:
  - { description: Scrapers, regularExpression: [{ regexString: "bot$" }, { regexString: "^curl/" }] }
drifts:
  - regularExpression: [{ regexString: stray }]
immutable: { name: other }
importFields: [scope]
samples:
  - values: { regularExpression: [{ regexString: spider }] }
