kind: AMICopy
about: A copy of a machine image, from this region or another. Deleting it deletes the snapshots that were made for it.
like: [image, ebs_key]
is: [part]
create: CopyImage
delete: { with: { DeleteAssociatedSnapshots: "{have.manageEbsSnapshots?}" } }
onDelete: { if: have.manageEbsSnapshots, destroys: The snapshots of an image that this object made are deleted with it }
rights: [DeleteSnapshot, CopySnapshot]
needed: [sourceAmiId]
immutable: &given [sourceAmiId, sourceAmiRegion, destinationOutpostArn, encrypted, kmsKeyId]
unreadable: *given
anyRegion: [sourceAmiId]
unset: { aws: [destinationOutpostArn, encrypted, kmsKeyId] }
fields:
  # Only a copy that the object made has snapshots of its own for certain, so an import leaves them.
  manageEbsSnapshots: { key: true, initial: "true", from: null, read: read_made_snapshots }
  sourceAmiId: { send: SourceImageId }
  sourceAmiRegion: { send: SourceRegion }
  encrypted: { omitZero: true }
  ebsBlockDevice ephemeralBlockDevice: { send: null, same: same_always }
