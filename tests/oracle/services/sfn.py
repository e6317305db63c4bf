from oracle.terraform import Terraform

KINDS = {
    "Activity.sfn": Terraform(named_by="name"),
    "StateMachine.sfn": Terraform(named_by="name"),
}
