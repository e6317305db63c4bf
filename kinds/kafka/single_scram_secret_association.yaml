kind: SingleScramSecretAssociation
about: One secret whose name and password a cluster admits. The external name is CLUSTER_ARN,SECRET_ARN.
like: scram
# ScramSecretAssociation lists the same secrets.
is: [part]
identity: { form: "{clusterArn},{secretArn}" }
create: { with: &own { secretArnList.0: "{key.secretArn}" } }
import: { name: "{id},{item}" }
delete: { with: *own }
fields: { secretArn: { send: null } }
