kind: AccessPoint
about: An entry to a file system, with its own root directory and user. The external name is its id.
like: life_cycle
identity: { by: aws, prefix: fsap-, at: AccessPointId }
this: { AccessPointId: "{id}", ResourceId: "{id}" }
gone: [AccessPointNotFound, FileSystemNotFound]
create: { call: CreateAccessPoint, id: "{reply.AccessPointId}" }
# The access points of one file system share this call.
read: { call: DescribeAccessPoints, with: { AccessPointId: null, FileSystemId: "{key.fileSystemId}" },
    match: AccessPointId, if: bound and key.fileSystemId, instead: DescribeAccessPoints }
findByTag: { call: DescribeAccessPoints, with: { FileSystemId: "{key.fileSystemId?}" }, gone: FileSystemNotFound,
    at: AccessPointId, tags: Tags }
import: { under: FileSystem, call: DescribeAccessPoints, with: { FileSystemId: "{id}" }, gone: FileSystemNotFound }
delete: DeleteAccessPoint
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
key: [fileSystemId]
needed: [fileSystemId, posixUser.uid, posixUser.gid, rootDirectory.creationInfo.ownerUid,
  rootDirectory.creationInfo.ownerGid, rootDirectory.creationInfo.permissions]
immutable: [fileSystemId, posixUser, rootDirectory]
# Late initialisation leaves out 0, which here is root.
notLateInit: [posixUser, rootDirectory]
unset: { clear: [posixUser], aws: [rootDirectory] }
fields:
  arn: { from: AccessPointArn }
