settingId: The setting's ARN, or its path, such as /ssm/parameter-store/high-throughput-enabled.
settingValue: Its value.
status: Default, Customized or PendingUpdate.
arn: The setting's ARN.
