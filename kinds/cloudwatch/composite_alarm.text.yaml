alarmRule: The condition over other alarms, such as "ALARM(errors) AND NOT ALARM(deploying)". They must exist.
actionsSuppressor: Holds the actions back while another alarm is raised.
actionsSuppressor.alarm: That alarm's name or ARN.
actionsSuppressor.waitPeriod: The seconds that the actions wait for it to be raised.
actionsSuppressor.extensionPeriod: The seconds that they stay held back after it has ended.
