from oracle.terraform import Terraform

KINDS = {
    "CompositeAlarm.cloudwatch": Terraform(named_by="alarm_name"),
    "Dashboard.cloudwatch": Terraform(named_by="dashboard_name"),
    "MetricAlarm.cloudwatch": Terraform(named_by="alarm_name"),
}
