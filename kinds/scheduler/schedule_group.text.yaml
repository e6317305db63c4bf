name: The group's name. By default one is made up.
arn: Its ARN.
state: ACTIVE or DELETING.
