from oracle.terraform import Terraform

KINDS = {
    "Repository.ecr": Terraform(named_by="name"),
}
