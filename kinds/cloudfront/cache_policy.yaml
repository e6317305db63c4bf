kind: CachePolicy
about: What tells cached responses apart, and how long they are kept. The external name is the policy's id.
like: behavior_policy
gone: NoSuchCachePolicy
configuration: CachePolicyConfig
create: { call: CreateCachePolicy, taken: CachePolicyAlreadyExists }
read: GetCachePolicy
findByKey: { call: ListCachePolicies, part: CachePolicy, value: "{key.name}", match: CachePolicy.CachePolicyConfig.Name }
import: { call: ListCachePolicies, at: CachePolicy.Id }
delete: DeleteCachePolicy
onDelete: noData
update:
  UpdateCachePolicy:
    configuration: true
    fields: [name, comment, minTtl, defaultTtl, maxTtl, parametersInCacheKeyAndForwardedToOrigin]
prepare: prepare_cache_key
key: [name]
unset:
  clear: [minTtl, defaultTtl, maxTtl, parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingGzip,
    parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingBrotli]
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:cache-policy/{id}" }
  minTtl: { otherwise: 0 }
  defaultTtl: { otherwise: 86400 }
  maxTtl: { otherwise: 31536000 }
  parametersInCacheKeyAndForwardedToOrigin: { like: request_parts, whole: true }
  parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingGzip: { otherwise: false }
  parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingBrotli: { otherwise: false }
