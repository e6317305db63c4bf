# A tie between a private zone and a VPC.
like: association
identity: { form: "{zoneId}:{vpcId}" }
this: { Id: "{key.zoneId}", VPC.VPCRegion: "{key.vpcRegion|homeRegion}", VPC.VPCId: "{key.vpcId}" }
gone: NoSuchHostedZone
delete: { idempotent: true }
key: [vpcRegion]
anyRegion: [vpcId]
notLateInit: [vpcRegion]
unset: { aws: [vpcRegion] }
fields:
  zoneId: { text: "{key.zoneId}", parent: true }
  vpcId: { text: "{key.vpcId}", send: null }
  vpcRegion: { needed: false, send: null }
