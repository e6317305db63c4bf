defaultSenderId: The sender that a phone shows, where its country allows one.
defaultSmsType: Whether messages go the cheapest way or the surest; by default Promotional.
deliveryStatusIamRoleArn: The role with which SNS logs deliveries.
deliveryStatusSuccessSamplingRate: The percentage of successful deliveries that are logged.
monthlySpendLimit: The most to spend in a month, in US dollars.
usageReportS3Bucket: The bucket that gets a daily report.
