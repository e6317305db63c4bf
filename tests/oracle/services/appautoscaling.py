from oracle.terraform import Terraform

TARGET = "{serviceNamespace}/{resourceId}/{scalableDimension}"
KINDS = {
    "Policy.appautoscaling": Terraform(named_by="name", import_id=TARGET + "/{id}"),
    "ScheduledAction.appautoscaling": Terraform(absent="Terraform cannot import it"),
    "Target.appautoscaling": Terraform(import_id=TARGET),
}
