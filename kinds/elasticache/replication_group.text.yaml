description: A note on the group.
durability: "Whether writes are logged across zones: default, async, sync or disabled."
engine: redis, the default, or valkey. Only redis can become valkey.
engineVersion: Such as 7.1, 6.x or 5.0.6. It cannot be lowered.
automaticFailoverEnabled: Promotes a replica when the primary fails.
multiAzEnabled: Keeps a replica in another zone. It needs automatic failover.
clusterMode: Whether keys are sharded. It moves from disabled through compatible to enabled.
numNodeGroups: How many shards it has.
replicasPerNodeGroup: How many replicas each shard has.
numCacheClusters: "Without shards: how many nodes it has, the primary included."
transitEncryptionMode: Whether TLS is preferred or required.
transitEncryptionEnabled: Serves TLS.
authTokenSecretRef: The password that clients give. It needs TLS.
autoGenerateAuthToken: Puts a random token into that Secret if it has none.
authTokenUpdateStrategy: ROTATE keeps the last token valid; SET does not; DELETE ends the use of tokens. By default a
  first token is set, and later ones are rotated.
userGroupIds: "In place of a token: the group of users that may connect."
port: The port; by default 6379.
atRestEncryptionEnabled: "Whether data on disk is encrypted: \"true\" or \"false\"."
kmsKeyId: The key for that; by default one that AWS owns.
dataTieringEnabled: Moves cold data to the SSD of an r6gd node.
nodeGroupConfiguration: The slots and places that the shards start with.
nodeGroupConfiguration.nodeGroupId: Up to four digits that name the shard.
nodeGroupConfiguration.slots: Its range of the key space, such as 0-8191.
nodeGroupConfiguration.replicaCount: How many replicas it starts with.
nodeGroupConfiguration.primaryAvailabilityZone: Where its primary starts.
nodeGroupConfiguration.replicaAvailabilityZones: Where its replicas start.
nodeGroupConfiguration.primaryOutpostArn: The Outpost of its primary.
nodeGroupConfiguration.replicaOutpostArns: The Outposts of its replicas.
preferredCacheClusterAzs: The zones that new nodes go to, the primary's first. No node is moved.
snapshotName: The snapshot that fills a new group.
snapshotArns: Or the RDB files in S3 that do.
finalSnapshotIdentifier: The name of a snapshot to take when the group is deleted.
globalReplicationGroupId: Makes it a secondary of this global datastore.
arn: The group's ARN.
clusterEnabled: Whether it is in cluster mode.
engineVersionActual: The version that runs.
memberClusters: Its nodes.
configurationEndpointAddress: The host for clients in cluster mode.
primaryEndpointAddress: Otherwise, the host for writes.
readerEndpointAddress: And the host for reads.
v1beta1.availabilityZones: An older name for preferredCacheClusterAzs.
v1beta1.clusterMode: An older place for these two, which counts where both are set. One item.
v1beta1.clusterMode.numNodeGroups: How many shards it has.
v1beta1.clusterMode.replicasPerNodeGroup: How many replicas each has.
v1beta1.clusterOperationMode: What later versions call clusterMode.
v1beta1.numberCacheClusters: An older name for numCacheClusters.
v1beta1.replicationGroupDescription: An older name for description.
