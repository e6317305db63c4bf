kind: AccessPointPolicy
about: An access point's policy, which replaces any that it has. The external name is ACCOUNT:NAME.
like: [policy, owned]
this: { name: "{key.name}" }
gone: [NoSuchAccessPointPolicy, NoSuchAccessPoint]
create: PutAccessPointPolicy
read: { call: GetAccessPointPolicy, where: item.Policy }
reads: { status: { call: GetAccessPointPolicyStatus, dispensable: true } }
import: { under: AccessPoint, call: GetAccessPointPolicy, with: { name: "{key.name}" },
    gone: [NoSuchAccessPointPolicy, NoSuchAccessPoint], at: Policy, name: "{id}" }
delete: DeleteAccessPointPolicy
update: { PutAccessPointPolicy: [policy] }
prepare: point_policy_prepare
needed: [accessPointArn]
immutable: [accessPointArn]
fields:
  accountId: { type: string, in: status, needed: false, text: "{key.accountId}" }
  name: { type: string, in: status, needed: false, text: "{key.name}" }
  accessPointArn: { send: null, text: "arn:{partition}:s3:{region}:{key.accountId}:accesspoint/{key.name}" }
  hasPublicAccessPolicy: { from: status.PolicyStatus.IsPublic }
