apiVersion: ec2.aws.upbound.io/v1beta2
kind: VPCPeeringConnectionOptions
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcPeeringConnectionIdRef: { name: peering }
    accepter: { allowRemoteVpcDnsResolution: true }
---
needs:
  far: { example: ec2/vpc, with: { cidrBlock: 10.9.0.0/16 } }
  peering: { example: ec2/vpc_peering_connection, with: { peerRegion: null, autoAccept: true } }
changes:
  - accepter: { allowRemoteVpcDnsResolution: false }
  - requester: { allowRemoteVpcDnsResolution: true }
drifts:
  - requester: { allowRemoteVpcDnsResolution: false }
listed: false
remains: A connection cannot be without options
skip:
  namesake: The spec names the connection by its id
