apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointConnectionNotification
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointServiceIdRef: { name: service }
    connectionNotificationArn: arn:aws:sns:us-east-1:123456789012:connections
    connectionEvents: [Accept, Reject]
---
needs:
  service: ec2/vpc_endpoint_service
  service2: ec2/vpc_endpoint_service
changes:
  - { connectionNotificationArn: "arn:aws:sns:us-east-1:123456789012:others", connectionEvents: [Connect, Accept] }
drifts:
  - connectionEvents: [Delete]
immutable: { vpcEndpointServiceId: "${service2.id}" }
replaced: true
