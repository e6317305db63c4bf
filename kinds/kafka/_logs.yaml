# The places that a cluster's or a replicator's logs go to.
whole: [cloudwatchLogs, firehose, s3]
needed: [cloudwatchLogs.enabled, firehose.enabled, s3.enabled]
fields: { cloudwatchLogs firehose s3: { cleared: { enabled: false } } }
