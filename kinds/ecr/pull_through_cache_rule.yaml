kind: PullThroughCacheRule
about: Makes the repositories under a prefix a cache of another registry. The external name is the prefix.
like: member
identity: { by: key, form: "{ecrRepositoryPrefix}", canonical: canonical_prefix }
namedBy: "{id}"
create: CreatePullThroughCacheRule
read: { call: DescribePullThroughCacheRules, pick: pick_by_prefix }
import: { at: ecrRepositoryPrefix }
delete: { call: DeletePullThroughCacheRule, with: &rule { ecrRepositoryPrefix: "{raw.ecrRepositoryPrefix|id}" },
    gone: PullThroughCacheRuleNotFoundException }
update: { UpdatePullThroughCacheRule: { with: *rule, together: true, fields: [credentialArn, customRoleArn] } }
rights: [iam:PassRole@pullthroughcache.ecr.amazonaws.com,
  iam:CreateServiceLinkedRole@pullthroughcache.ecr.amazonaws.com]
immutable: [upstreamRegistryUrl, upstreamRepositoryPrefix]
# An update has no way to take either away.
notAdded: [credentialArn, customRoleArn]
unset: { clear: [credentialArn, customRoleArn, upstreamRepositoryPrefix] }
fields:
  ecrRepositoryPrefix: { text: "{id}" }
  upstreamRepositoryPrefix: { otherwise: ROOT, normal: normal_prefix }
