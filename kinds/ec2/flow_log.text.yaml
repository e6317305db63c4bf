vpcId: The VPC to record.
subnetId: The subnet to record.
eniId: The network interface to record.
transitGatewayId: The transit gateway to record.
transitGatewayAttachmentId: The transit gateway attachment to record.
regionalNatGatewayId: The regional NAT gateway to record.
trafficType: Which traffic to record. A transit gateway and its attachments take none, and the others need one.
logDestinationType: The service that gets the records; by default CloudWatch Logs.
logDestination: The ARN of the log group, of the bucket with an optional folder, or of the delivery stream.
iamRoleArn: The role that writes to the log group, or that assumes deliverCrossAccountRole.
deliverCrossAccountRole: The role that writes to a delivery stream in another account.
logFormat: The fields of a record, in order.
maxAggregationInterval: The seconds that one record covers at most, 60 or 600.
destinationOptions: How the files in S3 are laid out.
destinationOptions.fileFormat: Their format.
destinationOptions.hiveCompatiblePartitions: Whether folders are named as Hive expects.
destinationOptions.perHourPartition: Whether there is a folder for each hour, and not only each day.
