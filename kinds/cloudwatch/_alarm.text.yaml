alarmDescription: What the alarm means, which its notifications repeat.
actionsEnabled: Whether a change of state runs the actions. It is true by default.
alarmActions: The ARNs of what is notified or run when the state becomes ALARM.
okActions: The same for the state OK.
insufficientDataActions: The same for the state INSUFFICIENT_DATA.
arn: The alarm's ARN.
