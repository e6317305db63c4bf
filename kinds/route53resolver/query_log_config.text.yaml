name: A name for people.
destinationArn: A log group, a bucket or a Firehose stream.
