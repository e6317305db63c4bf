apiVersion: wafv2.aws.upbound.io/v1beta1
kind: WebACLLoggingConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceArnRef: { name: acl }
    logDestinationConfigs: ["arn:aws:logs:us-east-1:123456789012:log-group:aws-waf-logs-site"]
---
needs:
  acl: wafv2/web_acl
  other: { example: wafv2/web_acl, with: { name: other } }
changes:
  - logDestinationConfigs: ["arn:aws:logs:us-east-1:123456789012:log-group:aws-waf-logs-all"]
  - redactedFields: [{ singleHeader: { name: cookie } }]
drifts:
  - redactedFields: [{ method: {} }]
immutable: { resourceArn: "${other.arn}" }
replaced: true
samples:
  - values:
      redactedFields: [{ method: {} }, { queryString: {} }, { uriPath: {} }, { singleHeader: { name: authorization } }]
      loggingFilter:
        defaultBehavior: DROP
        filter:
          - behavior: KEEP
            requirement: MEETS_ANY
            condition: [{ actionCondition: { action: BLOCK } }, { labelNameCondition: { labelName: "site:suspect" } }]
skip:
  namesake: A parent's setting needs no proof
