from oracle.reasons import FILLED, JOINED, NONE, ORDER, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "Cluster.rds": Terraform(
        named_by="cluster_identifier",
        unread=[
            "master_password",
            "apply_immediately",
            "enable_global_write_forwarding",
            "enable_local_write_forwarding",
        ],
    ),
    "ClusterActivityStream.rds": Terraform(unread=["engine_native_audit_fields_included"]),
    "ClusterEndpoint.rds": Terraform(named_by="cluster_endpoint_identifier"),
    "ClusterInstance.rds": Terraform(named_by="identifier", unread=["apply_immediately", "force_destroy"]),
    "ClusterParameterGroup.rds": Terraform(named_by="name"),
    "ClusterSnapshot.rds": Terraform(type="aws_db_cluster_snapshot"),
    "DBInstanceAutomatedBackupsReplication.rds": Terraform(type="aws_db_instance_automated_backups_replication"),
    # For want of the source, Terraform plans a replacement, in which the other two go from empty to null.
    "DBSnapshotCopy.rds": Terraform(
        type="aws_db_snapshot_copy", unread=["source_db_snapshot_identifier", "kms_key_id", "shared_accounts"]
    ),
    "EventSubscription.rds": Terraform(type="aws_db_event_subscription", named_by="name"),
    "GlobalCluster.rds": Terraform(named_by="global_cluster_identifier"),
    "Instance.rds": Terraform(
        type="aws_db_instance", import_id="{identifier}", unread=["password", "apply_immediately"]
    ),
    "InstanceRoleAssociation.rds": Terraform(type="aws_db_instance_role_association"),
    "InstanceState.rds": Terraform(import_id="{identifier}", external_name="{identifier}"),
    "OptionGroup.rds": Terraform(type="aws_db_option_group", named_by="name"),
    "ParameterGroup.rds": Terraform(type="aws_db_parameter_group", named_by="name"),
    # AWS fills in iam_auth, which Terraform does not expect even of its own proxies.
    "Proxy.rds": Terraform(
        type="aws_db_proxy",
        named_by="name",
        adjust_import=lambda arguments: arguments["auth"][0].update(iam_auth="DISABLED"),
    ),
    "ProxyDefaultTargetGroup.rds": Terraform(type="aws_db_proxy_default_target_group"),
    "ProxyEndpoint.rds": Terraform(
        type="aws_db_proxy_endpoint", named_by="db_proxy_endpoint_name", external_name="{db_proxy_name}"
    ),
    "ProxyTarget.rds": Terraform(type="aws_db_proxy_target"),
    "Snapshot.rds": Terraform(type="aws_db_snapshot", named_by="db_snapshot_identifier"),
    "SubnetGroup.rds": Terraform(type="aws_db_subnet_group", named_by="name"),
}

DEPARTURES = {
    "Cluster.rds": {
        "snapshotIdentifier restoreToPointInTime.* s3Import.*": ORIGIN,
        "globalClusterIdentifier": "AWS sets it when a global cluster takes the cluster in",
        "monitoringInterval": NONE,
        "dbClusterInstanceClass iops scalingConfiguration.*": "AWS cannot take it from a cluster that has it",
        "domainIamRoleName": JOINED,
    },
    "ClusterActivityStream.rds": {"engineNativeAuditFieldsIncluded": ORIGIN},
    "ClusterInstance.rds": {"performanceInsightsEnabled publiclyAccessible": NONE},
    "ClusterParameterGroup.rds": {"parameter.applyMethod": ORDER},
    "DBInstanceAutomatedBackupsReplication.rds": {"preSignedUrl": ORDER},
    "DBSnapshotCopy.rds": {
        "kmsKeyId": "A copy of an encrypted snapshot keeps its source's key",
        "copyTags targetCustomAvailabilityZone": ORIGIN,
        "presignedUrl": ORDER,
    },
    "Instance.rds": {
        "restoreToPointInTime.* s3Import.*": ORIGIN,
        "domainFqdn": NONE,
        "domainIamRoleName domainOu domainAuthSecretArn domainDnsIps": JOINED,
    },
    "OptionGroup.rds": {"option.port option.version option.*Memberships": "An option that takes one cannot lose it"},
    "ParameterGroup.rds": {"parameter.applyMethod": ORDER},
    "Proxy.rds": {"auth.authScheme": FILLED},
}

OTHER_DEFAULTS = {"Proxy.rds": {"auth.iamAuth": "Terraform has none, and AWS reports DISABLED for that"}}
