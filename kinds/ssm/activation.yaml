kind: Activation
about: Lets machines outside EC2 register with Systems Manager. Its code goes only to the connection Secret.
identity: { by: aws, at: ActivationId, pattern: "[0-9a-f-]{36}" }
this: { ActivationId: "{id}" }
create: { call: CreateActivation, id: "{reply.ActivationId}", reveal: { code: "{reply.ActivationCode}" } }
read: { call: DescribeActivations, match: ActivationId }
findByTag: { call: DescribeActivations, tags: Tags }
delete: { call: DeleteActivation, gone: InvalidActivation }
onDelete: noData
# No call changes an activation's tags.
tags: { change: refuse_retagging }
afterUpdate: report_activation_tags
connection: { activation_id: "{id}", activation_code: "{revealed.code?}" }
rights: [iam:PassRole@ssm.amazonaws.com, ssm:AddTagsToResource]
needed: [iamRole]
immutable: [iamRole, name, description, registrationLimit, expirationDate]
volatile: [expirationDate]
zeroIsUnset: [registrationLimit]
omitZero: [description]
unset: { clear: [name, description, registrationLimit], aws: [expirationDate] }
fields:
  tags: { ignoredIf: have.id }
  name: { member: DefaultInstanceName }
  registrationLimit: { otherwise: 1 }
  registrationCount: { from: RegistrationsCount }
  activationCode: { from: null }
