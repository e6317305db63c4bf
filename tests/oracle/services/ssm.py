from oracle.terraform import Terraform

KINDS = {
    "Document.ssm": Terraform(named_by="name"),
    "MaintenanceWindowTarget.ssm": Terraform(import_id="{windowId}/{id}"),
    "MaintenanceWindowTask.ssm": Terraform(import_id="{windowId}/{id}"),
    "Parameter.ssm": Terraform(named_by="name"),
    "ResourceDataSync.ssm": Terraform(named_by="name"),
}

DEPARTURES = {
    "Document.ssm": {"versionName targetType attachmentsSource.name": "It belongs to a version, which never changes"},
}
