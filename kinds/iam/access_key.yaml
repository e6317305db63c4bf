kind: AccessKey
about: A user's access key. The external name is the key's id, and the secret goes only to the connection Secret.
like: [credential, pgp]
is: [part]
identity: { by: aws, at: AccessKeyId, serial: CreateDate, pattern: "AKIA[A-Z0-9]{16,}" }
# Without a UserName, each call would be about the caller's own keys.
this: { UserName: "{key.user}", AccessKeyId: "{id}" }
create: { call: CreateAccessKey, id: "{reply.AccessKey.AccessKeyId}",
    reveal: { secret: "{reply.AccessKey.SecretAccessKey}" },
    reads: { keys: { call: ListAccessKeys, list: AccessKeyMetadata } } }
read: { call: ListAccessKeys, match: AccessKeyId }
findByKey: { call: ListAccessKeys, with: { UserName: "{key.user}" }, gone: NoSuchEntity, pick: pick_lost }
successor: { call: ListAccessKeys, with: { UserName: "{key.user}" }, gone: NoSuchEntity, pick: pick_later }
delete: DeleteAccessKey
onDelete: { destroys: "The key stops working, and its secret cannot be made again" }
update: { UpdateAccessKey: [status] }
beforeCreate: [try_pgp_key, note_earlier_keys]
details: add_smtp_password
connection: { username: "{id}", password: "{revealed.secret?}", attribute.secret: "{revealed.secret?}" }
key: [user]
fields:
  user: { normal: normal_lower, member: UserName }
