from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "Broker.mq": Terraform(unread=["apply_immediately", "user"]),
    "Configuration.mq": Terraform(unread=["skip_destroy"]),
    "User.mq": Terraform(absent="Only upstream's fork of the provider has it"),
}

DEPARTURES = {"Broker.mq": {"encryptionOptions.useAwsOwnedKey securityGroups": FILLED}}
