from oracle.terraform import Terraform

KINDS = {
    "CertificateValidation.acm": Terraform(absent="It is no resource, and Terraform cannot import it"),
}
