kind: ResponseHeadersPolicy
about: Headers that CloudFront adds to responses, or removes from them. The external name is the policy's id.
like: behavior_policy
gone: NoSuchResponseHeadersPolicy
configuration: ResponseHeadersPolicyConfig
create: { call: CreateResponseHeadersPolicy, taken: ResponseHeadersPolicyAlreadyExists }
read: GetResponseHeadersPolicy
findByKey: { call: ListResponseHeadersPolicies, part: ResponseHeadersPolicy, value: "{key.name}",
    match: ResponseHeadersPolicy.ResponseHeadersPolicyConfig.Name }
import: { call: ListResponseHeadersPolicies, at: ResponseHeadersPolicy.Id }
delete: DeleteResponseHeadersPolicy
onDelete: noData
update:
  UpdateResponseHeadersPolicy:
    configuration: true
    shape: drop_empty_headers
    fields: [name, comment, &parts [corsConfig, securityHeadersConfig, serverTimingHeadersConfig, customHeadersConfig,
      removeHeadersConfig]]
key: [name]
whole: *parts
notLateInit: *parts
unset: { clear: *parts }
unordered: [customHeadersConfig.items, removeHeadersConfig.items]
enum: [securityHeadersConfig.frameOptions.frameOption, securityHeadersConfig.referrerPolicy.referrerPolicy]
needed: [corsConfig.accessControlAllowCredentials, corsConfig.originOverride, corsConfig.accessControlAllowHeaders,
  corsConfig.accessControlAllowHeaders.items, corsConfig.accessControlAllowMethods,
  corsConfig.accessControlAllowMethods.items, corsConfig.accessControlAllowOrigins,
  corsConfig.accessControlAllowOrigins.items, customHeadersConfig.items.header, customHeadersConfig.items.value,
  customHeadersConfig.items.override, removeHeadersConfig.items.header, serverTimingHeadersConfig.enabled,
  serverTimingHeadersConfig.samplingRate, securityHeadersConfig.contentSecurityPolicy.contentSecurityPolicy,
  securityHeadersConfig.contentSecurityPolicy.override, securityHeadersConfig.contentTypeOptions.override,
  securityHeadersConfig.frameOptions.frameOption, securityHeadersConfig.frameOptions.override,
  securityHeadersConfig.referrerPolicy.referrerPolicy, securityHeadersConfig.referrerPolicy.override,
  securityHeadersConfig.strictTransportSecurity.accessControlMaxAgeSec,
  securityHeadersConfig.strictTransportSecurity.override, securityHeadersConfig.xssProtection.protection,
  securityHeadersConfig.xssProtection.override]
omitZero: [corsConfig.accessControlMaxAgeSec]
# Such a block sends its header even if all its values are false.
mayBeEmpty: [securityHeadersConfig.contentTypeOptions, securityHeadersConfig.xssProtection]
fields:
  arn: { text: "arn:{partition}:cloudfront::{account}:response-headers-policy/{id}" }
  customHeadersConfig.items.value: { otherwise: "" }
  securityHeadersConfig.contentTypeOptions securityHeadersConfig.xssProtection: { where: has item.Override }
