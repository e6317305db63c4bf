needed: [cloudwatchMetricsEnabled, metricName, sampledRequestsEnabled]
fields: { cloudwatchMetricsEnabled: { member: CloudWatchMetricsEnabled } }
