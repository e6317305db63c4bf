cloudwatchLogs: Sends them to CloudWatch Logs.
cloudwatchLogs.enabled: Whether it does. If not, the group is ignored.
cloudwatchLogs.logGroup: The log group's name.
firehose: Sends them to Data Firehose.
firehose.enabled: Whether it does. If not, the stream is ignored.
firehose.deliveryStream: The stream's name.
s3: Sends them to S3.
s3.enabled: Whether it does. If not, the bucket and the prefix are ignored.
s3.bucket: The bucket's name.
s3.prefix: What their keys start with.
