kind: GroupPolicyAttachment
about: A managed policy attached to a group. The external name is the group's name, a slash and the policy's ARN.
like: association
is: [grant]
identity: { form: "{group}/{policyArn}" }
this: { GroupName: "{key.group}", PolicyArn: "{key.policyArn}" }
gone: NoSuchEntity
create: AttachGroupPolicy
read: { call: ListAttachedGroupPolicies, value: "{key.policyArn}", match: PolicyArn }
import: { call: ListAttachedGroupPolicies, under: Group, with: { GroupName: "{id}" }, gone: NoSuchEntity, at: PolicyArn,
    name: "{id}/{item}" }
delete: DetachGroupPolicy
fields: { group: { member: GroupName, text: "{key.group}", normal: normal_lower } }
