# How every kind of a peering connection reads it.
identity: { by: aws, prefix: pcx-, at: vpcPeeringConnectionId }
this: { VpcPeeringConnectionId: "{id}" }
read: { call: DescribeVpcPeeringConnections, filter: vpc-peering-connection-id }
states: { at: status.code, busy: [initiating-request, provisioning], failed: rejected, deleting: deleting,
    gone: [deleted, expired, failed], reason: status.message, unready: [initiating-request, provisioning] }
fields:
  accepter: { from: accepterVpcInfo.peeringOptions }
  requester: { from: requesterVpcInfo.peeringOptions }
  accepter.allowRemoteVpcDnsResolution requester.allowRemoteVpcDnsResolution:
    { member: allowDnsResolutionFromRemoteVpc }
