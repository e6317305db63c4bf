from oracle.terraform import Terraform

KINDS = {
    "AlertManagerDefinition.amp": Terraform(type="aws_prometheus_alert_manager_definition"),
    "RuleGroupNamespace.amp": Terraform(type="aws_prometheus_rule_group_namespace", named_by="name"),
    "Scraper.amp": Terraform(type="aws_prometheus_scraper"),
    "Workspace.amp": Terraform(type="aws_prometheus_workspace"),
}
