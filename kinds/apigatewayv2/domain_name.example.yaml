apiVersion: apigatewayv2.aws.upbound.io/v1beta2
kind: DomainName
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameConfiguration:
      certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/shop
      endpointType: REGIONAL
      securityPolicy: TLS_1_2
---
changes:
  - domainNameConfiguration:
      certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/store
      ownershipVerificationCertificateArn: arn:aws:acm:us-east-1:123456789012:certificate/proof
      ipAddressType: dualstack
  - routingMode: ROUTING_RULE_THEN_API_MAPPING
drifts:
  - domainNameConfiguration: { ipAddressType: ipv4 }
samples:
  - values: { mutualTlsAuthentication: { truststoreUri: "s3://trust/roots.pem", truststoreVersion: "1" } }
notChanged:
  domainNameConfiguration.endpointType domainNameConfiguration.securityPolicy: These APIs take only one value
