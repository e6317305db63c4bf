apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBListenerCertificate
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    listenerArnRef: { name: listener }
    certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/shop
---
needs:
  main: { call: "acm:RequestCertificate", with: { DomainName: example.com } }
  listener:
    example: elbv2/lb_listener
    with: { port: 443, protocol: HTTPS, certificateArn: "${main.CertificateArn}" }
immutable: { certificateArn: "arn:aws:acm:us-east-1:123456789012:certificate/blog" }
replaced: true
