kind: ServiceSetting
about: A setting of Systems Manager in one region. Deleting the object resets it. The external name is the setting's
    ARN.
like: setting
# AWS has no call that lists settings.
is: [part]
identity: { derive: setting_arn, parse: parse_setting_arn }
this: { SettingId: "{id}" }
gone: ServiceSettingNotFound
create: UpdateServiceSetting
read: GetServiceSetting
states: { at: Status, busy: PendingUpdate }
update: { UpdateServiceSetting: [settingValue] }
beforeDelete: { if: not raw.Status = Default, call: ResetServiceSetting, idempotent: true }
rights: [iam:PassRole@ssm.amazonaws.com]
key: [settingId]
fields: { settingId: { send: null, from: ARN, normal: normal_setting } }
