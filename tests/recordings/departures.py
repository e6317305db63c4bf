"""The recorded resources that do not pass, and why. Any other that does not fails the test."""

import re
from typing import NamedTuple

from recordings.resources import Resource

INCOMPLETE = "incomplete"  # the recording was edited, or lacks a reply that AWS would have given
WAITING = "waiting"  # it is imported and fits, but the plan only waits, so it shows no comparison
LIMIT = "limit"  # trimtab does not serve such a resource


class Departure(NamedTuple):
    kind: str
    problem: str  # a regular expression
    cause: str
    reason: str
    recordings: str = ""  # a regular expression for their names


NOT_PRINTED = "import: it was not printed"
DEPARTURES = [
    Departure("VPC.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_vpc_dhcp_options_amazon"),
    Departure("Subnet.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
    Departure("VPCEndpoint.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_vpc_endpoint_metrics_filter$"),
    Departure("TransitGateway.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_tgw_attachment_metrics_filter$"),
    Departure("EBSVolume.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_ebs_volume_query"),
    Departure("EBSSnapshot.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
    Departure("AMI.ec2", NOT_PRINTED, INCOMPLETE, "made-up ids", "^test_asg_invalid_filter_bad$|_delete_snap$"),
    Departure("AMI.ec2", "deprecationTime must be", INCOMPLETE, "456 seconds", "^test_ami_set_deprecation$"),
    Departure("KeyPair.ec2", "publicKey is a required", INCOMPLETE, "the public key was not asked for"),
    Departure("Addon.eks", "DescribePodIdentityAssociation is incomplete", INCOMPLETE, "that was not recorded"),
    Departure("SecurityGroup.ec2", NOT_PRINTED, INCOMPLETE, "a made-up id", "^test_asg_invalid_filter_bad$"),
    Departure(
        "Key.kms", NOT_PRINTED, INCOMPLETE, "no KeyManager", "_kms_(key|key_alias|filter)$|^test_encrypt_volumes$"
    ),
    Departure("ServiceLinkedRole.iam", NOT_PRINTED, INCOMPLETE, "a made-up account", "^test_force_delete_role$"),
    Departure("Instance.rds", NOT_PRINTED, INCOMPLETE, "no DbiResourceId", "^test_rds(_modify_db_e|_snapshot_c|param)"),
    Departure(
        "Instance.rds", NOT_PRINTED, LIMIT, "RDS manages a Multi-AZ cluster's members", "^test_security_hub_rds$"
    ),
    Departure("*", "^wait: ", WAITING, "AWS was at work on it"),
]


def cause(kind: str, resource: Resource, problem: str) -> str | None:
    for known in DEPARTURES:
        if (
            known.kind in (kind, "*")
            and re.search(known.problem, problem)
            and re.search(known.recordings, resource.recording.name)
        ):
            return known.cause
    return None
