from oracle.terraform import Terraform

KINDS = {
    "FileSystemPolicy.efs": Terraform(unread=["bypass_policy_lockout_safety_check"]),
}

DEPARTURES = {
    "ReplicationConfiguration.efs": {
        "destination.availabilityZoneName destination.kmsKeyId": "They are read from the replica, which has its own",
    },
}
