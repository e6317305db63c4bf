# What both sides of a peering connection are like.
like: [tagged, peering_read]
read: { pick: pick_sides }
tags: { type: vpc-peering-connection }
update:
  accept:
    bare: true
    fields: [autoAccept]
    rules:
      - if: checkedAccount and not raw.accepterVpcInfo.ownerId = {account}
        refuse: "only the account {raw.accepterVpcInfo.ownerId} can accept {id}: remove autoAccept, and give that
          account a VPCPeeringConnectionAccepter"
      - { call: AcceptVpcPeeringConnection, region: "{raw.accepterVpcInfo.region|region}" }
notLateInit: [autoAccept]
protects: [autoAccept]
unset: { aws: [autoAccept] }
fields:
  autoAccept: { ignoredIf: not want.autoAccept, from: status.code, read: read_answered }
  acceptStatus: { from: status.code }
  vpcId: { from: own.vpcId }
  peerVpcId: { from: peer.vpcId }
  peerOwnerId: { from: peer.ownerId }
  peerRegion: { from: accepterVpcInfo.region }
