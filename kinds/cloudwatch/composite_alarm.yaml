kind: CompositeAlarm
about: An alarm on the states of other alarms. Its name in AWS is the external name.
like: alarm
create: PutCompositeAlarm
read: { with: { AlarmTypes.0: CompositeAlarm }, list: CompositeAlarms }
onDelete: noData
update:
  PutCompositeAlarm: { together: true, fields: [alarmRule, actionsSuppressor, actionsEnabled, alarmActions, okActions,
      insufficientDataActions, alarmDescription] }
needed: [actionsSuppressor.alarm, actionsSuppressor.extensionPeriod, actionsSuppressor.waitPeriod]
whole: [actionsSuppressor]
fields:
  actionsSuppressor: { send: "", sendUpdate: "", from: "", where: item.ActionsSuppressor, unset: clear }
  actionsSuppressor.alarm: { member: ActionsSuppressor }
  actionsSuppressor.extensionPeriod: { member: ActionsSuppressorExtensionPeriod }
  actionsSuppressor.waitPeriod: { member: ActionsSuppressorWaitPeriod }
