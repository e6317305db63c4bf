role: The role that S3 copies with. Both buckets must be versioned.
rule: The rules.
rule.id: A name for the rule. By default S3 makes one up.
rule.priority: Of two rules with a filter and one destination, the higher counts.
rule.status: Whether the rule is in force.
rule.prefix: Only keys that start with this, in S3's first form of a rule, which has no filter.
rule.filter: Which objects are copied. An empty one is for all. It needs deleteMarkerReplication.
rule.filter.prefix: Those whose keys start with this.
rule.filter.tag: Those with this tag.
rule.filter.tag.key: The tag's key.
rule.filter.tag.value: The tag's value.
rule.filter.and: Those that meet several conditions.
rule.filter.and.prefix: What their keys start with.
rule.filter.and.tags: The tags that they have.
rule.deleteMarkerReplication: Copying of delete markers.
rule.deleteMarkerReplication.status: Whether they are copied.
rule.existingObjectReplication: Copying of what the bucket has already, which S3 now leaves to batch jobs.
rule.existingObjectReplication.status: Whether that is copied.
rule.sourceSelectionCriteria: What else is copied.
rule.sourceSelectionCriteria.replicaModifications: Changes to the metadata of replicas.
rule.sourceSelectionCriteria.replicaModifications.status: Whether they are copied.
rule.sourceSelectionCriteria.sseKmsEncryptedObjects: Objects under KMS keys.
rule.sourceSelectionCriteria.sseKmsEncryptedObjects.status: Whether they are copied.
rule.destination: Where the copies go.
rule.destination.bucket: The bucket's ARN.
rule.destination.account: The account that owns it.
rule.destination.storageClass: The copies' class; by default the originals'.
rule.destination.accessControlTranslation: Gives the copies another owner.
rule.destination.accessControlTranslation.owner: Always Destination.
rule.destination.encryptionConfiguration: How the copies are encrypted.
rule.destination.encryptionConfiguration.replicaKmsKeyId: The ARN of a key in the destination's region.
rule.destination.metrics: Metrics and events about the copying.
rule.destination.metrics.status: Whether there are any.
rule.destination.metrics.eventThreshold: When a copy counts as late.
rule.destination.metrics.eventThreshold.minutes: S3 takes only 15.
rule.destination.replicationTime: A promise of how soon objects are copied.
rule.destination.replicationTime.status: Whether it is bought.
rule.destination.replicationTime.time: How soon.
rule.destination.replicationTime.time.minutes: S3 takes only 15.
tokenSecretRef: A token from AWS for replicating a locked bucket, which S3 no longer needs.
