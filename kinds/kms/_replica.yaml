# A copy of a multi-Region key. It has the primary's id, and is made by a call in the primary's region.
is: [steadyId]
create: { call: ReplicateKey, with: { KeyId: "{key.primaryKeyArn}", ReplicaRegion: "{region}" },
    region: "{progress.primaryRegion}", id: "{reply.ReplicaKeyMetadata.KeyId}", taken: AlreadyExistsException }
findByTag: null
findByKey: { call: DescribeKey, with: { KeyId: "{key.primaryKeyArn}" }, shape: shape_bare_id, gone: NotFoundException }
beforeCreate: note_primary_region
beforeDelete:
  - if: not raw.MultiRegion or raw.MultiRegionConfiguration.PrimaryKey.Region = {region}
    refuse: "{raw.Arn} is not a replica, so this object does not delete it: set deletionPolicy to Orphan"
onDelete: { destroys: "The replica stops working now, so what it encrypted can be read only through a related key" }
rights: [CreateKey]
key: [primaryKeyArn]
keyFields: { needed: true, immutable: true, anyRegion: true }
fields: { primaryKeyArn: { from: MultiRegionConfiguration.PrimaryKey.Arn, normal: normal_kms_key } }
