kind: ReplicaExternalKey
about: A copy in another region of a multi-Region key whose material is imported. It needs the same material. Deleting the
  object schedules the copy's deletion.
like: [key, external, replica]
import: { only: item.Origin = EXTERNAL and item.MultiRegionConfiguration.MultiRegionKeyType = REPLICA }
