apiVersion: route53.aws.upbound.io/v1beta1
kind: DelegationSet
metadata:
  name: example
spec:
  forProvider:
    referenceName: shops
---
needs:
  neighbour: { call: "route53:CreateReusableDelegationSet", with: { CallerReference: shops-of-another } }
skip:
  namesake: Two can exist side by side
