from recordings.sources import Source

SOURCES = [
    Source("Activation.ssm", "ssm", "DescribeActivations", "ActivationList[]", "[ActivationId]"),
    Source("Parameter.ssm", "ssm", "DescribeParameters", "Parameters[]", "[Name]"),
    Source("ResourceDataSync.ssm", "ssm", "ListResourceDataSync", "ResourceDataSyncItems[]", "[SyncName]"),
]
