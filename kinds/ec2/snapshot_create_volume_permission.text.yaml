snapshotId: The snapshot.
accountId: The account that may use it.
