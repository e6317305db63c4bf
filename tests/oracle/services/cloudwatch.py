from oracle.terraform import Terraform

CBOR = "Terraform speaks CBOR to CloudWatch, and the front does not"

KINDS = {
    "CompositeAlarm.cloudwatch": Terraform(named_by="alarm_name", absent=CBOR),
    "Dashboard.cloudwatch": Terraform(named_by="dashboard_name", absent=CBOR),
    "MetricAlarm.cloudwatch": Terraform(named_by="alarm_name", absent=CBOR),
    "MetricStream.cloudwatch": Terraform(absent=CBOR),
}
