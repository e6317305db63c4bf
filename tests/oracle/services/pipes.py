from oracle.terraform import Terraform

KINDS = {
    "Pipe.pipes": Terraform(named_by="name", adjust_import=lambda arguments: arguments.update(description="")),
}

OTHER_DEFAULTS = {
    "Pipe.pipes": {"description": "Terraform's default says that Terraform manages the pipe"},
}
