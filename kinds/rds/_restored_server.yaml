# An instance that holds data of its own, which can come from a backup and go to a final snapshot.
calls:
  RestoreDBInstanceFromDBSnapshot: { with: &unnamed { DBInstanceIdentifier: null }, shape: shape_copy,
      id: &id "{reply.DBInstance.DbiResourceId}" }
  RestoreDBInstanceToPointInTime: { with: *unnamed, shape: shape_instance_from_time, id: *id }
  RestoreDBInstanceFromS3: { with: *unnamed, shape: shape_instance_from_s3, id: *id }
delete: { with: { DeleteAutomatedBackups: "{have.deleteAutomatedBackups?}" }, shape: shape_delete }
onChange:
  - { fields: engineVersion, window: true, restarts: The database is down while it is upgraded }
  - { fields: engineVersion, if: not have.allowMajorVersionUpgrade, when: upgrades_major,
      refused: AWS takes another major version only with allowMajorVersionUpgrade }
  - { fields: allocatedStorage, if: "new < {old} and not have.maxAllocatedStorage",
      refused: AWS cannot shrink the storage }
  - { fields: port, restarts: "The database restarts at once, and not in the maintenance window" }
  - { fields: [licenseModel, dbSubnetGroupName], window: true, restarts: The database is down for the change }
  - { fields: [storageType, networkType, caCertIdentifier, caCertificateIdentifier], window: true,
      restarts: The database may restart }
  - { fields: backupRetentionPeriod, if: not new or not old, window: true,
      restarts: The database restarts to switch backups on or off }
  - { fields: backupRetentionPeriod, if: not new and raw.ReadReplicaDBInstanceIdentifiers,
      refused: AWS keeps backups on while there are read replicas }
rights: [CreateDBSnapshot]
zeroIsUnset: [port]
