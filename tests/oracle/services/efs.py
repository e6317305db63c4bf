from oracle.terraform import Terraform

KINDS = {
    "FileSystemPolicy.efs": Terraform(unread=["bypass_policy_lockout_safety_check"]),
    # Terraform spells the time as Go prints it, and trimtab in RFC 3339. Its import does not read the replica's zone.
    "ReplicationConfiguration.efs": Terraform(
        unread=["creation_time"],
        adjust_import=lambda arguments: arguments["destination"][0].pop("availability_zone_name"),
    ),
}

DEPARTURES = {
    "ReplicationConfiguration.efs": {
        "destination.availabilityZoneName destination.kmsKeyId": "They are read from the replica, which has its own",
    },
}
