apiVersion: iam.aws.upbound.io/v1beta1
kind: ServiceLinkedRole
metadata:
  name: example
spec:
  forProvider:
    awsServiceName: autoscaling.amazonaws.com
    customSuffix: web
    description: Scales the web servers
---
needs:
  usual: { call: "iam:CreateServiceLinkedRole", with: { AWSServiceName: autoscaling.amazonaws.com } }
changes:
  - description: Scales the workers
drifts:
  - description: Other
immutable: { customSuffix: batch }
