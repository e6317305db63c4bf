kind: UserSSHKey
about: A user's public SSH key, for CodeCommit. The external name is the key's id.
like: credential
identity: { by: aws, at: SSHPublicKeyId, pattern: "APKA[A-Z0-9]{16,}", within: username }
this: { UserName: "{key.username}", SSHPublicKeyId: "{id}" }
create: { call: UploadSSHPublicKey, id: "{reply.SSHPublicKey.SSHPublicKeyId}" }
read: { call: GetSSHPublicKey, with: { Encoding: "{key.encoding?}" }, shape: shape_encoding }
# The list lacks the keys themselves.
findByKey: { call: ListSSHPublicKeys, with: { UserName: "{key.username}" }, gone: NoSuchEntity, when: has_public_key }
import: { call: ListSSHPublicKeys, under: User, with: { UserName: "{id}" }, gone: NoSuchEntity, at: SSHPublicKeyId }
delete: DeleteSSHPublicKey
onDelete: noData
update: { UpdateSSHPublicKey: [status] }
checks:
  - if: want.encoding = SSH and want.publicKey = *-BEGIN* or want.encoding = PEM and want.publicKey = ssh-*
    refuse: publicKey is not in the encoding {want.encoding}
key: [username, encoding, publicKey]
fields:
  username: { normal: normal_lower }
  encoding: { choices: [SSH, PEM], send: null, from: SSHPublicKeyBody, read: read_encoding }
  publicKey: { member: SSHPublicKeyBody, normal: normal_public_key }
