kind: QueryLogConfigAssociation
about: Has a VPC's DNS queries logged.
like: member
identity: { by: aws, at: Id, prefix: rqlca- }
gone: ResourceNotFoundException
create: { call: AssociateResolverQueryLogConfig, id: "{reply.ResolverQueryLogConfigAssociation.Id}",
    taken: ResourceExistsException }
read: { call: ListResolverQueryLogConfigAssociations, match: Id, gone: null }
states: { at: Status, busy: CREATING, failed: [FAILED, ACTION_NEEDED], deleting: DELETING, unready: CREATING,
    reason: ErrorMessage }
findByKey: { call: ListResolverQueryLogConfigAssociations, match: ResourceId, value: "{key.resourceId}",
    where: "item.ResolverQueryLogConfigId = {key.resolverQueryLogConfigId}" }
delete: { call: DisassociateResolverQueryLogConfig,
    with: { ResolverQueryLogConfigId: "{raw.ResolverQueryLogConfigId}", ResourceId: "{raw.ResourceId}" } }
rights: [ec2:DescribeVpcs]
key: [resolverQueryLogConfigId, resourceId]
