kind: ObjectLambdaAccessPointPolicy
about: The policy of an Object Lambda access point, which replaces any that it has. The external name is ACCOUNT:NAME.
like: [policy, owned]
this: { name: "{key.name}" }
gone: [NoSuchAccessPointPolicy, NoSuchAccessPoint]
create: PutAccessPointPolicyForObjectLambda
read: { call: GetAccessPointPolicyForObjectLambda, where: item.Policy }
reads: { status: { call: GetAccessPointPolicyStatusForObjectLambda, dispensable: true } }
import: { under: ObjectLambdaAccessPoint, call: GetAccessPointPolicyForObjectLambda, with: { name: "{key.name}" },
    gone: [NoSuchAccessPointPolicy, NoSuchAccessPoint], at: Policy, name: "{id}" }
delete: DeleteAccessPointPolicyForObjectLambda
update: { PutAccessPointPolicyForObjectLambda: [policy] }
fields:
  hasPublicAccessPolicy: { from: status.PolicyStatus.IsPublic }
