kind: OriginRequestPolicy
about: What the origin gets of a request, beside the cache key. A new policy is named after the external name, or else
  the object, and the external name then becomes its id.
like: [behavior_policy, request_parts]
gone: NoSuchOriginRequestPolicy
configuration: OriginRequestPolicyConfig
create: { call: CreateOriginRequestPolicy, taken: OriginRequestPolicyAlreadyExists, shape: name_request_policy }
read: GetOriginRequestPolicy
findByKey: { call: ListOriginRequestPolicies, part: OriginRequestPolicy, pick: pick_request_policy }
import: { call: ListOriginRequestPolicies, at: OriginRequestPolicy.Id }
delete: DeleteOriginRequestPolicy
onDelete: noData
update:
  UpdateOriginRequestPolicy: { configuration: true, fields: [comment, headersConfig, cookiesConfig, queryStringsConfig] }
prepare: prepare_request_parts
whole: [headersConfig, cookiesConfig, queryStringsConfig]
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:origin-request-policy/{id}" }
