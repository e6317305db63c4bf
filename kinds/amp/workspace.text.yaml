alias: A name for people, which need not be unique. It can be changed, and not removed.
kmsKeyArn: The key that encrypts the metrics. By default, one of AWS's.
loggingConfiguration: Where the errors and warnings of rules and alerts go.
loggingConfiguration.logGroupArn: "A log group's ARN, with :* at its end."
arn: Its ARN.
prometheusEndpoint: The URL that writes and queries go under.
