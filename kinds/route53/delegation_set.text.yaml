referenceName: Text to know the set by, which starts its caller reference.
arn: The set's ARN.
nameServers: The servers to delegate domains to.
