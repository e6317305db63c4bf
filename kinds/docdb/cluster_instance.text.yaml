clusterIdentifier: The cluster that it serves.
engine: Always docdb.
instanceClass: Its size, such as db.r6g.large or db.serverless.
availabilityZone: The zone that it runs in.
promotionTier: Its turn to become the writer, from 0, which is the default and goes first, to 15.
applyImmediately: Applies changes at once. Otherwise those that interrupt wait for the maintenance window.
preferredMaintenanceWindow: When it may be maintained, in UTC, such as mon:02:00-mon:03:00.
autoMinorVersionUpgrade: True by default. DocumentDB keeps the value, and does not act on it.
caCertIdentifier: The authority that signs its certificate.
certificateRotationRestart: The text "true" or "false", for whether a change of that authority restarts it.
copyTagsToSnapshot: Gives snapshots its tags.
enablePerformanceInsights: Collects figures on its load.
performanceInsightsKmsKeyId: The key that encrypts those.
writer: Whether it is the one that takes writes.
