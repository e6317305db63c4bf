# The states of instances and clusters.
states:
  # storage-optimization is not busy: it lasts for hours, and most changes are accepted meanwhile.
  busy: [creating, modifying, backing-up, backtracking, configuring-activity-stream, configuring-enhanced-monitoring,
    configuring-iam-database-auth, configuring-log-exports, converting-to-vpc, failing-over, maintenance, migrating,
    moving-to-vpc, preparing-data-migration, promoting, rebooting, renaming, resetting-master-credentials,
    scaling-compute, scaling-storage, starting, stopping, storage-config-upgrade, update-iam-db-auth, upgrading]
  failed: [failed, cloning-failed, migration-failed, restore-error, upgrade-failed, storage-full, insufficient-capacity,
    inaccessible-encryption-credentials, inaccessible-encryption-credentials-recoverable, incompatible-create,
    incompatible-network, incompatible-option-group, incompatible-parameters, incompatible-restore]
  deleting: [deleting, delete-precheck]
  unready: creating
