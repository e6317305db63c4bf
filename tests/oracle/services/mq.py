from oracle.reasons import FILLED
from oracle.terraform import Terraform
from rig.front.mq import DEFAULTS


def _give_password(arguments: dict) -> None:
    [user] = arguments["user"]
    if user.pop("password_secret_ref", None):
        user["password"] = "the-first-Pa55word"


def _name_default_group(arguments: dict) -> None:
    """Terraform takes the security group that AWS chose for a difference."""
    arguments["security_groups"] = DEFAULTS["SecurityGroups"]


KINDS = {
    "Broker.mq": Terraform(
        unread=["apply_immediately", "user"], adjust=_give_password, adjust_import=_name_default_group
    ),
    "Configuration.mq": Terraform(unread=["skip_destroy"]),
    "User.mq": Terraform(absent="Only upstream's fork of the provider has it"),
}

DEPARTURES = {"Broker.mq": {"encryptionOptions.useAwsOwnedKey securityGroups": FILLED}}
