from oracle.terraform import Terraform

KINDS = {
    "CapacityProvider.ecs": Terraform(named_by="name"),
    "Cluster.ecs": Terraform(named_by="name", import_id="example"),
    "Service.ecs": Terraform(named_by="name", import_id="{cluster}/example"),
    "TaskDefinition.ecs": Terraform(import_id="{arn}"),
}
