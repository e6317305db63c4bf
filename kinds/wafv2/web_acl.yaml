kind: WebACL
about: A web ACL, whose rules decide which requests reach the resources that it is associated with.
like: [scoped, rules]
this: { ResourceARN: "{raw.WebACL.ARN}" }
configuration: WebACL
create: { call: CreateWebACL, shape: complete }
read: { call: GetWebACL, after: ListWebACLs }
findByKey: ListWebACLs
import: { call: ListWebACLs, under: ListWebACLs }
delete: DeleteWebACL
onDelete: noData
update:
  UpdateWebACL:
    configuration: true
    shape: complete
    fields: [description, defaultAction, ruleJson, visibilityConfig, customResponseBody, tokenDomains, captchaConfig,
      challengeConfig, associationConfig, dataProtectionConfig]
afterUpdate: note_own_groups
prepare: prepare
needed: [dataProtectionConfig.dataProtection.action, dataProtectionConfig.dataProtection.field,
  dataProtectionConfig.dataProtection.field.fieldType]
notLateInit: [captchaConfig, challengeConfig, associationConfig, dataProtectionConfig]
whole: [defaultAction, captchaConfig, challengeConfig, dataProtectionConfig]
mayBeEmpty: [defaultAction.allow, defaultAction.block]
oneOf: { action: [defaultAction.allow, defaultAction.block] }
unset:
  clear: [defaultAction, tokenDomains, captchaConfig, challengeConfig, associationConfig, dataProtectionConfig]
fields:
  ruleJson: { same: same_own_rules }
  defaultAction.allow: { like: passing }
  defaultAction.block: { like: blocking }
  associationConfig.requestBody: { send: RequestBody, from: RequestBody }
  associationConfig.requestBody.apiGateway: { member: API_GATEWAY, like: body_limit }
  associationConfig.requestBody.appRunnerService: { member: APP_RUNNER_SERVICE, like: body_limit }
  associationConfig.requestBody.cloudfront: { member: CLOUDFRONT, like: body_limit }
  associationConfig.requestBody.cognitoUserPool: { member: COGNITO_USER_POOL, like: body_limit }
  associationConfig.requestBody.verifiedAccessInstance: { member: VERIFIED_ACCESS_INSTANCE, like: body_limit }
