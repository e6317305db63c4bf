# What WAF knows by a scope, a name and an id together, and takes as one configuration under a lock token.
identity: { by: aws, at: Id, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", within: scope }
this: { Id: "{id}", Name: "{key.name}", Scope: "{key.scope}" }
gone: WAFNonexistentItemException
lock: { from: LockToken, send: LockToken, stale: WAFOptimisticLockException }
create: { id: "{reply.Summary.Id}", taken: WAFDuplicateItemException, shape: drop_empty }
# A read needs the name too, and a wrong one would look like absence. So the name comes from the list.
read: { with: { Name: "{raw.Name}" }, list: null, after: { with: { Limit: 100 }, match: Id, gone: null } }
findByKey: { with: { Scope: "{key.scope}", Limit: 100 }, value: "{key.name}", match: Name }
import: { with: { Scope: "{id}", Limit: 100 },
    under: { with: { Scope: REGIONAL, Limit: 1 }, list: null, paged: false, add: add_scopes } }
tags: { read: { call: ListTagsForResource, list: TagInfoForResource.TagList }, from: tags, put: TagResource,
    drop: UntagResource }
checks:
  - { if: want.scope = CLOUDFRONT and not want.region = us-east-1, refuse: the scope CLOUDFRONT needs the region us-east-1 }
key: [name, scope]
immutable: [name, scope]
enum: [scope]
unset: { clear: [description], aws: [name] }
fields:
  name: { initial: "trimtab-{shortUid}" }
  scope: { text: "{key.scope}" }
