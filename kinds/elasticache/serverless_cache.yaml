kind: ServerlessCache
about: A cache that scales by itself, named by the external name. Deleting it takes no snapshot.
like: tagged
identity: { at: ServerlessCacheName, serial: CreateTime }
this: { ServerlessCacheName: "{id}" }
gone: ServerlessCacheNotFoundFault
create: { call: CreateServerlessCache, taken: ServerlessCacheAlreadyExistsFault }
read: DescribeServerlessCaches
import: DescribeServerlessCaches
delete: DeleteServerlessCache
# AWS takes one change at a time.
update:
  ModifyServerlessCache: { idempotent: false,
      fields: [description, securityGroupIds, snapshotRetentionLimit, dailySnapshotTime, cacheUsageLimits] }
  engine: { call: ModifyServerlessCache, together: true, idempotent: false, fields: [engine, majorEngineVersion] }
  users:
    fields: [userGroupId]
    rules:
      - { if: new, call: ModifyServerlessCache, send: true }
      - { call: ModifyServerlessCache, with: { RemoveUserGroup: true } }
onDelete: { destroys: "All its data is deleted, and no snapshot is taken" }
onChange: { fields: snapshotRetentionLimit, if: "new < {old}",
    destroys: A shorter retention deletes the older snapshots }
connection:
  endpoint_0_address: "{raw.Endpoint.Address?}"
  endpoint_0_port: "{raw.Endpoint.Port?}"
  reader_endpoint_0_address: "{raw.ReaderEndpoint.Address?}"
  reader_endpoint_0_port: "{raw.ReaderEndpoint.Port?}"
# ElastiCache makes the cache's VPC endpoint and its key's grant with the caller's own rights.
rights: [ec2:CreateVpcEndpoint, ec2:CreateTags, ec2:DescribeVpcs, ec2:DescribeSubnets, ec2:DescribeSecurityGroups,
  kms:DescribeKey, kms:CreateGrant]
immutable: [kmsKeyId, subnetIds, networkType, snapshotArnsToRestore]
unreadable: [snapshotArnsToRestore]
notLateInit: [cacheUsageLimits, userGroupId, kmsKeyId]
listOfOne: [cacheUsageLimits, cacheUsageLimits.dataStorage, cacheUsageLimits.ecpuPerSecond]
unset:
  clear: [cacheUsageLimits, cacheUsageLimits.dataStorage, cacheUsageLimits.ecpuPerSecond, userGroupId, kmsKeyId]
  aws: [description, majorEngineVersion, securityGroupIds, subnetIds, networkType, snapshotRetentionLimit,
    dailySnapshotTime, snapshotArnsToRestore, cacheUsageLimits.dataStorage.unit, cacheUsageLimits.dataStorage.minimum,
    cacheUsageLimits.dataStorage.maximum, cacheUsageLimits.ecpuPerSecond.minimum,
    cacheUsageLimits.ecpuPerSecond.maximum]
fields:
  kmsKeyId: { same: same_key }
  userGroupId: { normal: normal_lower }
  # A limit of 0 is none.
  cacheUsageLimits: { write: write_limits, same: same_limits,
      where: "item.DataStorage.Minimum|item.DataStorage.Maximum > 0 or
        item.ECPUPerSecond.Minimum|item.ECPUPerSecond.Maximum > 0" }
  cacheUsageLimits.dataStorage cacheUsageLimits.ecpuPerSecond: { where: item.Minimum|item.Maximum > 0 }
