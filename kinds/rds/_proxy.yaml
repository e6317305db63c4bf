# What a proxy and its further endpoints share. An account has few of either, so one listing serves every object.
like: tagged
states: { at: Status, busy: [creating, modifying, suspending, reactivating], unready: creating, deleting: deleting,
    failed: [incompatible-network, insufficient-resource-limits, suspended] }
needed: [vpcSubnetIds]
unset: { aws: [vpcSecurityGroupIds] }
fields: { vpcSubnetIds: { immutable: true } }
