kind: MountTarget
about: A file system's address in one availability zone. The external name is its id.
like: life_cycle
# A create for a subnet that has one answers with that.
is: [checkFirst]
identity: { by: aws, prefix: fsmt-, at: MountTargetId }
this: { MountTargetId: "{id}" }
gone: [MountTargetNotFound, FileSystemNotFound]
create: { call: CreateMountTarget, id: "{reply.MountTargetId}" }
# The mount targets of one file system share this call.
read: { call: DescribeMountTargets, with: { MountTargetId: null, FileSystemId: "{key.fileSystemId}" },
    match: MountTargetId, if: bound and key.fileSystemId, instead: DescribeMountTargets }
reads: { groups: { call: DescribeMountTargetSecurityGroups, if: not raw.LifeCycleState = creating|deleting|error,
    dispensable: true } }
findByKey: { call: DescribeMountTargets, with: { FileSystemId: "{key.fileSystemId}" }, gone: FileSystemNotFound,
    value: "{key.subnetId}", match: SubnetId }
import: { under: FileSystem, call: DescribeMountTargets, with: { FileSystemId: "{id}" }, gone: FileSystemNotFound }
delete: DeleteMountTarget
onDelete: { destroys: "Mounts through it break, and writes that they have not committed may be lost" }
update: { ModifyMountTargetSecurityGroups: [securityGroups] }
rights: [ec2:DescribeSubnets, ec2:DescribeNetworkInterfaces, ec2:CreateNetworkInterface, ec2:DeleteNetworkInterface,
  ec2:DescribeNetworkInterfaceAttribute, ec2:ModifyNetworkInterfaceAttribute,
  iam:CreateServiceLinkedRole@elasticfilesystem.amazonaws.com]
key: [fileSystemId, subnetId]
needed: [fileSystemId, subnetId]
immutable: [fileSystemId, subnetId, ipAddress, ipAddressType, ipv6Address]
volatile: [ipAddress, ipAddressType, ipv6Address]
enum: [ipAddressType]
unset: { aws: [ipAddress, ipAddressType, ipv6Address, securityGroups] }
fields:
  ipAddressType: { from: "", read: read_address_type }
  ipv6Address: { normal: normal_ipv6 }
  mountTargetDnsName: { text: "{raw.AvailabilityZoneName}.{raw.FileSystemId}.efs.{region}.{dnsSuffix}" }
