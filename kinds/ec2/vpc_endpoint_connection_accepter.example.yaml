apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointConnectionAccepter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointServiceIdRef: { name: service }
    vpcEndpointIdRef: { name: endpoint }
---
needs:
  service: ec2/vpc_endpoint_service
  endpoint: &endpoint { example: ec2/vpc_endpoint, with: { serviceName: "${service.serviceName}",
      subnetConfiguration: null } }
  endpoint2: *endpoint
immutable: { vpcEndpointId: "${endpoint2.id}" }
replaced: true
