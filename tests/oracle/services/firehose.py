from oracle.terraform import Terraform

KINDS = {
    "DeliveryStream.firehose": Terraform(type="aws_kinesis_firehose_delivery_stream"),
}

DEPARTURES = {
    "DeliveryStream.firehose": {
        "*.domainArn *.clusterEndpoint *.secretsManagerConfiguration.*Arn httpEndpointConfiguration.name "
        "httpEndpointConfiguration.roleArn *.username *.user *ColumnName *.snowflakeRole": (
            "An update keeps what it leaves out, and takes no empty value for these"
        ),
    },
}
