# A feature has one role, so the old association goes before the new.
like: member
identity: { by: key }
this: { RoleArn: "{key.roleArn}" }
read: { where: "item.RoleArn = {key.roleArn}" }
states: { at: Status, busy: PENDING, unready: PENDING, failed: INVALID, gone: DELETED }
delete: { with: { FeatureName: "{raw.FeatureName?}" } }
rights: [iam:PassRole@rds.amazonaws.com]
immutable: [featureName]
