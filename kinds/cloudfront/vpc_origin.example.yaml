apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: VPCOrigin
metadata:
  name: example
spec:
  forProvider:
    vpcOriginEndpointConfig:
      name: example
      arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/internal/50dc6c495c0c9188
      httpPort: 80
      httpsPort: 443
      originProtocolPolicy: https-only
      originSslProtocols: { quantity: 1, items: [TLSv1.2] }
---
changes:
  - vpcOriginEndpointConfig:
      name: api
      arn: arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/api/60dc6c495c0c9188
      httpPort: 8080
      httpsPort: 8443
      originProtocolPolicy: match-viewer
      originSslProtocols: { quantity: 2, items: [TLSv1.1, TLSv1.2] }
drifts:
  - vpcOriginEndpointConfig: { httpPort: 8081 }
