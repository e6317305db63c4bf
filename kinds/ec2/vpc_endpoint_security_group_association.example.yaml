apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointSecurityGroupAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointIdRef: { name: endpoint }
    securityGroupIdRef: { name: web }
---
needs:
  endpoint: { example: ec2/vpc_endpoint, with: { subnetConfiguration: null } }
  web: ec2/security_group
  mail: { example: ec2/security_group, with: { name: mail } }
immutable: { securityGroupId: "${mail.id}" }
replaced: true
importName: ${endpoint.id}/${web.id}
