from oracle.reasons import ORDER
from oracle.terraform import Terraform

KINDS = {
    "Secret.secretsmanager": Terraform(unread=["force_overwrite_replica_secret", "recovery_window_in_days"]),
    "SecretPolicy.secretsmanager": Terraform(unread=["block_public_policy"]),
    "SecretRotation.secretsmanager": Terraform(unread=["rotate_immediately"]),
}

DEPARTURES = {
    "SecretRotation.secretsmanager": {"rotationLambdaArn": "AWS keeps the function when a call leaves it out"},
    "SecretVersion.secretsmanager": {"secretStringWoVersion": ORDER},
}
