apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: AccountPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    policyType: FIELD_INDEX_POLICY
    policyDocument: '{"Fields": ["requestId"]}'
    selectionCriteria: LogGroupNamePrefix = "/web"
---
needs:
  neighbour: { call: "logs:PutAccountPolicy",
      with: { policyName: other, policyType: FIELD_INDEX_POLICY, policyDocument: '{"Fields": ["job"]}' } }
changes:
  - policyDocument: '{"Fields": ["requestId", "traceId"]}'
drifts:
  - policyDocument: '{"Fields": ["user"]}'
immutable: { policyType: TRANSFORMER_POLICY }
importFields: [policyType]
notChanged:
  scope: AWS has only ALL
