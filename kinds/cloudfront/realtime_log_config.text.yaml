endpoint: Where the records go.
endpoint.streamType: Kinesis.
endpoint.kinesisStreamConfig: The stream, and how CloudFront reaches it.
endpoint.kinesisStreamConfig.roleArn: The role that CloudFront writes as.
endpoint.kinesisStreamConfig.streamArn: The stream.
fields: The fields of a record, such as timestamp and c-ip.
name: Its name, which no other of the account has.
samplingRate: The percentage of requests that are logged, from 1 to 100.
arn: Its ARN.
