cloudwatchLoggingOptions: Where failures of delivery are logged.
cloudwatchLoggingOptions.enabled: Whether they are.
cloudwatchLoggingOptions.logGroupName: The log group.
cloudwatchLoggingOptions.logStreamName: The stream in it.
