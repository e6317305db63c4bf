awsServiceName: The service's principal, such as autoscaling.amazonaws.com.
customSuffix: An ending for the role's name, for a service that allows several roles.
description: What the role is for.
arn: The role's ARN.
name: The name that the service gave the role.
path: What stands before the name in the ARN.
uniqueId: The id that IAM gave the role.
createDate: When the role was made.
