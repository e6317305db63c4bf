# What the two kinds that give a cluster its users share.
like: association
this: { clusterArn: "{key.clusterArn}" }
gone: NotFoundException
create: { call: BatchAssociateScramSecret, unsuccessful: unprocessedScramSecrets }
read: { call: ListScramSecrets, list: secretArnList, pick: pick_secret }
import: { under: Cluster, call: ListScramSecrets, with: { clusterArn: "{id}" }, list: secretArnList,
    gone: NotFoundException, at: "" }
delete: { call: BatchDisassociateScramSecret, unsuccessful: unprocessedScramSecrets }
# MSK lets itself read a secret with the caller's own rights.
rights: [kms:DescribeKey, kms:CreateGrant, kms:RetireGrant]
fields: { clusterArn: { text: "{key.clusterArn}" } }
