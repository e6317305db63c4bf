kind: PodIdentityAssociation
about: Gives the pods of a service account an IAM role. An import needs clusterName beside the external name.
is: [disposable, coexists]
like: in_cluster
identity: { by: aws, at: associationId, within: clusterName, accepts: pod_identity_association_is_id }
this: { associationId: "{id}", resourceArn: "{have.associationArn}" }
create: { call: CreatePodIdentityAssociation, id: "{reply.association.associationId}", taken: ResourceInUseException }
read: DescribePodIdentityAssociation
findByKey: { call: ListPodIdentityAssociations,
    with: { name: "{key.clusterName}", namespace: "{key.namespace}", serviceAccount: "{key.serviceAccount}" },
    gone: ResourceNotFoundException }
# One that has an owner is part of an Addon.
import: { call: ListPodIdentityAssociations, except: { service: item.ownerArn }, name: "{item.associationId}" }
delete: DeletePodIdentityAssociation
tags: { put: TagResource, drop: UntagResource }
# The spec has no field for a session policy, so one that was set elsewhere is sent back.
update:
  UpdatePodIdentityAssociation: { with: { policy: "{raw.policy?}" }, together: true,
      fields: [roleArn, targetRoleArn, disableSessionTags] }
rights: [iam:GetRole, iam:PassRole@pods.eks.amazonaws.com]
key: [namespace, serviceAccount]
needed: [roleArn]
notLateInit: [targetRoleArn]
unset:
  clear: [targetRoleArn]
  aws: [disableSessionTags]
fields:
