kind: Grant
about: A principal's right to use a key. The external name is the key as the spec has it, a colon and the grant's id.
is: [disposable, coexists]
identity: { by: aws, at: GrantId, pattern: ".+:[0-9a-f]+", parse: parse_grant, canonical: grant_canonical }
this: { KeyId: "{key.keyId}", GrantId: "{key.grantId}" }
gone: NotFoundException
create: { call: CreateGrant, id: "{key.keyId}:{reply.GrantId}", reveal: { token: "{reply.GrantToken}" } }
# Other services put thousands of grants on a key, so each is asked for by itself.
read: { call: ListGrants, value: "{key.grantId}", match: GrantId }
findByKey: { call: ListGrants, with: { KeyId: "{key.keyId}", GranteePrincipal: "{key.granteePrincipal}", Limit: 100 },
    gone: NotFoundException, pick: pick_grant }
# Those that AWS's services hold are left out.
import: { call: ListGrants, under: { call: ListKeys, with: { Limit: 1000 }, at: KeyArn },
    with: { KeyId: "{id}", Limit: 100 }, gone: NotFoundException, at: "", name: "{id}:{item.GrantId}",
    except: { service: "not item.GranteePrincipal = arn:*:iam::*" } }
delete: { call: RevokeGrant, idempotent: true }
beforeDelete:
  - { if: have.retireOnDelete, call: RetireGrant, with: { KeyId: "{raw.KeyId}" }, gone: NotFoundException }
connection: { id: "{id}", attribute.grant_token: "{revealed.token?}" }
checks:
  - if: "#want.constraints > 1 or want.constraints.encryptionContextEquals and want.constraints.encryptionContextSubset"
    refuse: a grant takes one constraint, with either encryptionContextEquals or encryptionContextSubset
key: [keyId, grantId, name, granteePrincipal, retiringPrincipal, operations, constraints]
immutable: [keyId, name, granteePrincipal, retiringPrincipal, operations, constraints]
needed: [keyId, granteePrincipal]
local: [retireOnDelete]
listOfOne: [constraints]
enum: [operations]
unset: { clear: [name, retiringPrincipal, constraints], aws: [grantCreationTokens] }
fields:
  keyId: { text: "{key.keyId}", normal: normal_kms_key }
  grantCreationTokens: { send: GrantTokens, from: null, same: same_always, private: true, notLateInit: true }
