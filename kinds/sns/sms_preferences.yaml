kind: SMSPreferences
about: How the account sends text messages from one region. Deleting the object resets every preference.
like: account
identity: { form: &id aws_sns_sms_id }
create: { call: SetSMSAttributes, shape: shape_sms, takesAll: true }
read: { call: GetSMSAttributes, list: null, pick: pick_sms }
import: { name: *id, only: item.attributes.entry.value }
update:
  SetSMSAttributes:
    shape: shape_sms
    fields: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate,
      monthlySpendLimit, usageReportS3Bucket]
# SNS may go on to report defaults of its own, so a read cannot tell whether this has been done.
beforeDelete:
  - if: not progress.reset
    call: SetSMSAttributes
    shape: shape_sms
    with: { DefaultSenderID: "", DefaultSMSType: "", DeliveryStatusIAMRole: "", DeliveryStatusSuccessSamplingRate: "",
        MonthlySpendLimit: "", UsageReportS3Bucket: "" }
    keep: { reset: true }
    idempotent: true
rights: [iam:PassRole@sns.amazonaws.com, sms-voice:DescribeSpendLimits, sms-voice:SetTextMessageSpendLimitOverride]
unset:
  clear: [defaultSenderId, defaultSmsType, deliveryStatusIamRoleArn, deliveryStatusSuccessSamplingRate,
    usageReportS3Bucket]
  aws: [monthlySpendLimit]
fields:
  defaultSenderId: { member: DefaultSenderID }
  defaultSmsType: { member: DefaultSMSType, otherwise: Promotional, choices: [Promotional, Transactional] }
  deliveryStatusIamRoleArn: { member: DeliveryStatusIAMRole }
