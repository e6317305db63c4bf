kind: DNSSECConfig
about: Has a VPC's resolver validate DNSSEC signatures. Deleting the object turns that off.
like: member
is: [steadyId, checkFirst, coexists]
identity: { by: aws, at: Id, prefix: rdsc- }
create: { call: UpdateResolverDnssecConfig, with: { Validation: ENABLE }, id: "{reply.ResolverDNSSECConfig.Id}" }
read: { call: ListResolverDnssecConfigs, match: Id }
reads: { vpc: { call: ec2:DescribeVpcs, filter: vpc-id, value: "{raw.ResourceId}", match: vpcId } }
states: { at: ValidationStatus, busy: ENABLING, deleting: DISABLING, unready: ENABLING,
    gone: [DISABLED, USE_LOCAL_RESOURCE_SETTING] }
findByKey: { call: ListResolverDnssecConfigs, match: ResourceId, value: "{key.resourceId}",
    where: item.ValidationStatus = ENABL* }
# AWS denies any change for a VPC that is gone.
beforeDelete: { if: not raw.vpc, release: true }
delete: { call: UpdateResolverDnssecConfig, with: { ResourceId: "{raw.ResourceId}", Validation: DISABLE },
    idempotent: true }
key: [resourceId]
fields: { arn: { text:
    "arn:{partition}:route53resolver:{region}:{raw.OwnerId}:resolver-dnssec-config/{raw.ResourceId}" } }
