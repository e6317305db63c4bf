# A web ACL or a rule group.
needed: [customResponseBody.key, customResponseBody.content, customResponseBody.contentType]
itemKey: [customResponseBody.key]
unordered: [customResponseBody]
notLateInit: [ruleJson, customResponseBody]
unset: { clear: [ruleJson, customResponseBody] }
fields:
  ruleJson: { member: Rules, asJson: true, normal: normal_rules }
  customResponseBody: { member: CustomResponseBodies, read: read_bodies, write: write_bodies }
  visibilityConfig: { like: visibility }
