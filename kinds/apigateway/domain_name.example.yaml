apiVersion: apigateway.aws.upbound.io/v1beta2
kind: DomainName
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainName: api.example.com
    endpointConfiguration:
      types: [REGIONAL]
    regionalCertificateArn: arn:aws:acm:us-east-1:123456789012:certificate/11111111-1111-1111-1111-111111111111
---
changes:
  - regionalCertificateArn: arn:aws:acm:us-east-1:123456789012:certificate/22222222-2222-2222-2222-222222222222
    regionalCertificateName: second
    ownershipVerificationCertificateArn: arn:aws:acm:us-east-1:123456789012:certificate/33333333-3333-3333-3333-333333333333
    routingMode: ROUTING_RULE_THEN_BASE_PATH_MAPPING
    endpointConfiguration: { ipAddressType: dualstack }
  - { securityPolicy: SecurityPolicy_TLS13_1_3_2025_09, endpointAccessMode: BASIC }
drifts:
  - endpointAccessMode: STRICT
samples:
  - values: { endpointAccessMode: BASIC }
  - values: { mutualTlsAuthentication: { truststoreUri: "s3://trust/roots.pem", truststoreVersion: first } }
    together: true
  - made:
      endpointConfiguration: { types: [PRIVATE] }
      regionalCertificateArn: null
      certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/11111111-1111-1111-1111-111111111111
    values:
      certificateArn: arn:aws:acm:us-east-1:123456789012:certificate/44444444-4444-4444-4444-444444444444
      certificateName: second
      policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "execute-api:Invoke", "Resource": "*"}]}'
immutable: { domainName: shop.example.com }
