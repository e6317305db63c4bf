kind: SecretRotation
about: The schedule on which a secret gets a new value. Deleting the object turns that off. The external name is the
  secret's ARN.
like: setting
is: [disposable]
identity: { form: "{secretId}", canonical: secret_policy_canonical }
this: { SecretId: "{key.secretId}" }
gone: ResourceNotFoundException
create: { call: RotateSecret, with: { RotateImmediately: "{want.rotateImmediately?}" } }
read: { call: DescribeSecret, list: null, where: item.RotationEnabled and not item.DeletedDate }
# Neither replicas nor other services' secrets are listed, nor a rotation with no schedule, which no spec can describe.
import: { call: ListSecrets, with: { MaxResults: 100 }, at: "", name: "{item.ARN}",
    only: "item.RotationEnabled and item.RotationRules and not item.OwningService and not item.PrimaryRegion
      or item.RotationEnabled and item.RotationRules and not item.OwningService and item.PrimaryRegion = {region}" }
delete: { call: CancelRotateSecret, idempotent: true }
update:
  RotateSecret: { with: { RotateImmediately: "{want.rotateImmediately?}", ClientRequestToken: "{uid}-{now}" },
      version: ClientRequestToken, together: true, fields: [rotationLambdaArn, rotationRules] }
checks:
  - if: want.rotationRules.automaticallyAfterDays and want.rotationRules.scheduleExpression
    refuse: rotationRules takes automaticallyAfterDays or scheduleExpression, and not both
rights: [lambda:InvokeFunction]
local: [rotateImmediately]
whole: [rotationRules]
omitZero: [rotationLambdaArn, rotationRules.automaticallyAfterDays, rotationRules.duration,
  rotationRules.scheduleExpression]
unset:
  clear: [rotationRules.automaticallyAfterDays, rotationRules.duration, rotationRules.scheduleExpression]
  aws: [rotationLambdaArn]
fields:
  id: { text: null, from: ARN }
  secretId: { text: "{key.secretId}", same: same_rotated_secret }
  rotateImmediately: { otherwise: true }
  rotationRules.automaticallyAfterDays: { where: not raw.RotationRules.ScheduleExpression }
