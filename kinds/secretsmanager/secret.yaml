kind: Secret
about: A secret, whose value a SecretVersion gives. One that is in its recovery window counts as gone.
identity: { by: aws, at: ARN, pattern: "arn:.*:secret:.*", canonical: canonical }
this: { SecretId: "{id}" }
create: { call: CreateSecret, with: { ForceOverwriteReplicaSecret: "{want.forceOverwriteReplicaSecret?}" },
    id: "{reply.ARN}", taken: ResourceExistsException }
read: { call: DescribeSecret, gone: ResourceNotFoundException, pick: pick_state }
states: { at: State, failed: ReplicationFailed, gone: Deleted, reason: Reason }
reads: { policy: GetResourcePolicy }
findByKey: { call: DescribeSecret, with: { SecretId: "{key.name}" }, gone: ResourceNotFoundException, pick: pick_state }
# Neither replicas nor other services' secrets are listed.
import: { call: ListSecrets, with: { MaxResults: 100 }, at: "", name: "{item.ARN}",
    except: { service: item.OwningService, foreign: "item.PrimaryRegion and not item.PrimaryRegion = {region}" } }
delete: { call: DeleteSecret, gone: ResourceNotFoundException, shape: shape_delete }
tags: { put: TagResource, drop: UntagResource }
update:
  UpdateSecret: { with: { ClientRequestToken: "{uid}-{now}" }, version: ClientRequestToken,
      fields: [description, kmsKeyId] }
  replicas: { plan: plan_replicas, fields: [replica] }
calls:
  RemoveRegionsFromReplication: {}
  ReplicateSecretToRegions: { with: { ForceOverwriteReplicaSecret: "{want.forceOverwriteReplicaSecret?}" } }
prepare: check_window
beforeDelete: secret_before_delete
onDelete:
  - { if: have.recoveryWindowInDays < 1,
      destroys: "With recoveryWindowInDays 0, all its versions are deleted at once, and cannot be restored" }
  - { if: not have.recoveryWindowInDays < 1,
      destroys: "With a recovery window, it cannot be read from now on, and all its versions are deleted
        when that ends" }
onChange: { fields: replica, each: old, if: "not new.region = {item.region}",
    destroys: "The replica in {item.region}, which the spec no longer lists, is deleted" }
rights: [kms:Decrypt, kms:Encrypt, kms:GenerateDataKey]
key: [name]
needed: [replica.region]
itemKey: [replica.region]
immutable: [name]
local: [forceOverwriteReplicaSecret, recoveryWindowInDays]
unordered: [replica]
unset:
  clear: [description, kmsKeyId, replica]
  aws: [name, replica.kmsKeyId]
fields:
  id: { text: null, from: ARN }
  policy: { from: policy.ResourcePolicy }
  name: { initial: "trimtab-{shortUid}" }
  kmsKeyId replica.kmsKeyId: { normal: normal_key }
  replica: { send: AddReplicaRegions, from: ReplicationStatus }
