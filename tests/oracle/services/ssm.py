from oracle.terraform import Terraform

FOR_WINDOWS = {
    "operatingSystem": "WINDOWS",
    "approvedPatches": ["KB123456"],
    "availableSecurityUpdatesComplianceStatus": "COMPLIANT",
}

KINDS = {
    "Activation.ssm": Terraform(unread=["activation_code"]),
    "Document.ssm": Terraform(named_by="name"),
    "MaintenanceWindowTarget.ssm": Terraform(import_id="{windowId}/{id}"),
    "MaintenanceWindowTask.ssm": Terraform(import_id="{windowId}/{id}"),
    "Parameter.ssm": Terraform(named_by="name"),
    # Where AWS has no such status, Terraform's json has empty text for it.
    "PatchBaseline.ssm": Terraform(adjust_spec=lambda spec: spec.update(FOR_WINDOWS)),
    "ResourceDataSync.ssm": Terraform(named_by="name"),
    # An import spells the setting as a path.
    "ServiceSetting.ssm": Terraform(
        adjust_import=lambda arguments: arguments.update(setting_id=arguments["setting_id"].split("servicesetting")[1])
    ),
}

DEPARTURES = {
    "Document.ssm": {"versionName targetType attachmentsSource.name": "It belongs to a version, which never changes"},
}
