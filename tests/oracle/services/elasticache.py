from oracle.reasons import FILLED, ORDER, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Cluster.elasticache": Terraform(named_by="cluster_id", unread=["apply_immediately"]),
    "ReplicationGroup.elasticache": Terraform(
        named_by="replication_group_id", unread=["apply_immediately", "notification_topic_arn"]
    ),
    # The pinned provider is older than network_type.
    "ServerlessCache.elasticache": Terraform(named_by="name", adjust=lambda arguments: arguments.pop("network_type")),
    "SubnetGroup.elasticache": Terraform(named_by="name"),
    "User.elasticache": Terraform(named_by="user_id", unread=["passwords", "no_password_required"]),
    "UserGroup.elasticache": Terraform(named_by="user_group_id"),
}

DEPARTURES = {
    "Cluster.elasticache": {
        "snapshotName snapshotArns outpostMode": ORIGIN,
        "preferredAvailabilityZones": ORDER,
    },
    "ReplicationGroup.elasticache": {
        "port nodeGroupConfiguration.*": FILLED,
        "snapshotName snapshotArns": ORIGIN,
        "authTokenUpdateStrategy": ORDER,
    },
    "ServerlessCache.elasticache": {"snapshotArnsToRestore": ORIGIN},
}
