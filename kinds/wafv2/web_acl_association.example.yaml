apiVersion: wafv2.aws.upbound.io/v1beta1
kind: WebACLAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    webAclArnRef: { name: acl }
    resourceArn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/site/50dc6c495c0c9188
---
needs:
  acl: wafv2/web_acl
  strict: { example: wafv2/web_acl, with: { name: strict } }
changes:
  - webAclArn: ${strict.arn}
drifts:
  - webAclArn: ${acl.arn}
immutable: { resourceArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/shop/60dc6c495c0c9188" }
replaced: true
