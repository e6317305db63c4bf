cloudwatchMetricsEnabled: Whether it counts them in CloudWatch.
metricName: The name that they are counted under.
sampledRequestsEnabled: Whether it keeps samples of them.
