kind: FileSystemPolicy
about: A file system's access policy, which replaces any that it has. The external name is the file system's id.
like: policy
identity: { form: "{fileSystemId}" }
this: { FileSystemId: "{key.fileSystemId}" }
gone: &gone [PolicyNotFound, FileSystemNotFound]
create: { call: PutFileSystemPolicy,
    with: &bypass { BypassPolicyLockoutSafetyCheck: "{want.bypassPolicyLockoutSafetyCheck?}" } }
read: DescribeFileSystemPolicy
import: { under: FileSystem, call: DescribeFileSystemPolicy, with: { FileSystemId: "{id}" }, gone: *gone,
    at: FileSystemId }
delete: DeleteFileSystemPolicy
update: { PutFileSystemPolicy: { with: *bypass, fields: [policy] } }
local: [bypassPolicyLockoutSafetyCheck]
fields: { policy: { same: same_policy } }
