kind: KeyPair
about: A public key for logging in to instances. Its name in AWS is the external name.
like: tagged
identity: { by: name, at: keyName, serial: keyPairId }
this: { KeyName: "{id}" }
namedBy: "{id} {have.keyPairId}"
create: ImportKeyPair
read: { call: DescribeKeyPairs, with: { IncludePublicKey: "true" }, filter: key-name }
delete: { call: DeleteKeyPair, gone: InvalidKeyPair.NotFound }
onDelete: noData
# Everything else goes by the name, but tags go by AWS's id.
tags:
  type: key-pair
  put: &by_id { with: { ResourceId.0: "{raw.keyPairId}" } }
  drop: *by_id
  searchable: null
immutable: [publicKey]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:key-pair/{id}" }
  publicKey: { send: PublicKeyMaterial, format: check_public_key, read: read_public_key, same: same_public_key }
  fingerprint: { from: keyFingerprint }
