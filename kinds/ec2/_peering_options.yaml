# For a kind that takes up an existing connection and sets its options. Each side's go to that side's region.
create: { id: "{want.vpcPeeringConnectionId}" }
update:
  ownOptions:
    fields: [accepter]
    rules:
      - &unanswered { if: raw.status.code = pending-acceptance,
          refuse: "{id} takes options only once it is accepted: set autoAccept to true, or accept it in AWS" }
      - if: checkedAccount and not raw.accepterVpcInfo.ownerId = {account}
        refuse: "only the account {raw.accepterVpcInfo.ownerId} can change the accepter's options: remove accepter"
      - { send: true, call: ModifyVpcPeeringConnectionOptions, region: "{raw.accepterVpcInfo.region|region}" }
  peerOptions:
    fields: [requester]
    rules:
      - *unanswered
      - if: checkedAccount and not raw.requesterVpcInfo.ownerId = {account}
        refuse: "only the account {raw.requesterVpcInfo.ownerId} can change the requester's options: remove requester"
      - { send: true, call: ModifyVpcPeeringConnectionOptions, region: "{raw.requesterVpcInfo.region|region}" }
needed: [vpcPeeringConnectionId]
immutable: [vpcPeeringConnectionId]
notLateInit: [accepter, requester]
volatile: [accepter, requester]
anyRegion: [vpcPeeringConnectionId]
unset: { aws: [accepter, requester] }
fields:
  vpcPeeringConnectionId: { text: "{id}" }
  accepter: { member: accepterPeeringConnectionOptions }
  requester: { member: requesterPeeringConnectionOptions }
