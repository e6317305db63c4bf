kind: ScramSecretAssociation
about: All the secrets whose names and passwords a cluster admits. The external name is the cluster's ARN.
like: scram
identity: { form: "{clusterArn}" }
create: { shape: shape_batch }
reads: { all: { call: ListScramSecrets, list: secretArnList } }
import: { name: "{id}" }
# New users come before old ones go, so that the list is never empty on the way.
update:
  secrets:
    fields: [secretArnList]
    rules:
      - { if: added, call: BatchAssociateScramSecret, with: { secretArnList: "{added}" }, shape: shape_batch,
          unsuccessful: unprocessedScramSecrets }
      - { call: BatchDisassociateScramSecret, with: { secretArnList: "{removed}" }, shape: shape_batch,
          unsuccessful: unprocessedScramSecrets }
beforeDelete: { if: "#have.secretArnList > 10", call: BatchDisassociateScramSecret, shape: shape_batch,
    with: &all { secretArnList: "{have.secretArnList}" }, unsuccessful: unprocessedScramSecrets }
delete: { with: *all }
needed: [secretArnList]
protects: [secretArnList]
fields: { secretArnList: { from: all } }
