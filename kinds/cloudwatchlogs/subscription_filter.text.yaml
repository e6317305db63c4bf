name: The filter's name within the group.
filterPattern: The events that are sent, or "" for all.
destinationArn: The Kinesis or Firehose stream, Lambda function or Destination that gets them.
roleArn: The role with which CloudWatch Logs writes to a stream.
distribution: How events are spread over a Kinesis stream's shards; by default ByLogStream.
emitSystemFields: Which of @aws.account and @aws.region are added to each event.
