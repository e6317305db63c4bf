from oracle.reasons import ENCRYPTED, FILLED, ORDER, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Cluster.docdb": Terraform(
        named_by="cluster_identifier", unread=["master_password", "apply_immediately", "allow_major_version_upgrade"]
    ),
    "ClusterInstance.docdb": Terraform(named_by="identifier", unread=["apply_immediately"]),
    # An import reads the method that AWS reports, which is not the one that was used.
    "ClusterParameterGroup.docdb": Terraform(
        named_by="name", adjust_import=lambda arguments: arguments["parameter"][0].update(apply_method="immediate")
    ),
    "ClusterSnapshot.docdb": Terraform(named_by="db_cluster_snapshot_identifier"),
    "EventSubscription.docdb": Terraform(named_by="name"),
    "SubnetGroup.docdb": Terraform(named_by="name"),
}

DEPARTURES = {
    "Cluster.docdb": {
        "snapshotIdentifier restoreToPointInTime.*": ORIGIN,
        "engine port": FILLED,
        "storageEncrypted": ENCRYPTED,
    },
    "ClusterInstance.docdb": {"engine": FILLED},
    "GlobalCluster.docdb": {"databaseName": "One that is made from a cluster has that cluster's"},
    "ClusterParameterGroup.docdb": {"parameter.applyMethod": ORDER},
}
