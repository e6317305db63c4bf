kind: VPCPeeringConnection
about: A request to join two VPCs, and the connection that comes of it.
like: peering
# Asked for a pair of VPCs that are joined already, AWS answers with their connection.
is: [checkFirst]
create: { call: CreateVpcPeeringConnection, id: "{reply.vpcPeeringConnection.vpcPeeringConnectionId}" }
findByKey:
  call: DescribeVpcPeeringConnections
  with: { Filter.0.Name: requester-vpc-info.vpc-id, Filter.0.Value.0: "{key.vpcId}", Filter.0.Value.1: "{key.peerVpcId}",
      Filter.1.Name: accepter-vpc-info.vpc-id, Filter.1.Value.0: "{key.peerVpcId}", Filter.1.Value.1: "{key.vpcId}" }
  # A request from the other side is in the way only once it has been accepted.
  where: item.requesterVpcInfo.vpcId = {key.vpcId} and item.accepterVpcInfo.vpcId = {key.peerVpcId}
    and not item.status.code = rejected
    or item.requesterVpcInfo.vpcId = {key.peerVpcId} and item.accepterVpcInfo.vpcId = {key.vpcId}
    and item.status.code = provisioning|active
import: { at: "", name: "{item.vpcPeeringConnectionId}",
    only: "item.requesterVpcInfo.ownerId = {account} and item.requesterVpcInfo.region = {region}
    or not checkedAccount and item.requesterVpcInfo.region = {region}" }
delete: { call: DeleteVpcPeeringConnection, gone: InvalidVpcPeeringConnectionID.NotFound }
beforeDelete: [{ if: raw.status.code = rejected, release: true }]
onDelete: noData
key: [vpcId, peerVpcId]
needed: [vpcId, peerVpcId]
immutable: [vpcId, peerVpcId, peerOwnerId, peerRegion]
notLateInit: [peerOwnerId, peerRegion]
volatile: [peerOwnerId, peerRegion]
anyRegion: [peerVpcId]
unset: { aws: [peerOwnerId, peerRegion] }
