unset: { clear: [cloudwatchLoggingOptions] }
