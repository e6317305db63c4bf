kind: LBListenerRule
about: What a listener does with the requests that match some conditions.
like: tagged
is: [disposable, withinParent]
identity: { at: RuleArn, pattern: "arn:.*:elasticloadbalancing:.*:listener-rule/.*", parse: parse_rule_id }
this: { RuleArn: "{id}" }
gone: [RuleNotFound, ListenerNotFound]
create: { call: CreateRule, id: "{reply.Rules.0.RuleArn}", raced: PriorityInUse, shape: shape_new_rule,
    reads: { siblings: { call: DescribeRules, with: { ListenerArn: "{key.listenerArn}" }, list: Rules } } }
# The rules of one listener share this call.
read: { call: DescribeRules, with: { ListenerArn: "{key.listenerArn}" }, match: RuleArn }
findByKey: { call: DescribeRules, with: { ListenerArn: "{key.listenerArn}" }, gone: [RuleNotFound, ListenerNotFound] }
import: { under: LBListener, call: DescribeRules, with: { ListenerArn: "{id}" }, at: "",
    except: { inline: item.IsDefault }, name: "{item.RuleArn}",
    gone: [RuleNotFound, ListenerNotFound, UnsupportedProtocol] }
delete: DeleteRule
update:
  SetRulePriorities: { with: { RulePriorities.0.RuleArn: "{id}" }, fields: [priority] }
  ModifyRule: { shape: shape_changed_rule, together: true, wantedOnly: true,
      fields: [condition, action, transform] }
prepare: prepare_rule
beforeCreate:
  - each: raw.siblings
    if: not item.IsDefault and item.Priority = {want.priority}
    refuse: "the priority {item.Priority} is taken by another rule: choose another, or to import that one, set the
      annotation crossplane.io/external-name to {item.RuleArn}"
# A listener's default rule goes only with it.
beforeDelete: { if: raw.IsDefault, release: true }
zeroIsUnset: [priority]
rights: [cognito-idp:DescribeUserPoolClient]
key: [listenerArn]
needed: [listenerArn, condition.httpHeader.httpHeaderName, condition.queryString.value, transform.type,
  transform.hostHeaderRewriteConfig.rewrite, transform.hostHeaderRewriteConfig.rewrite.regex,
  transform.urlRewriteConfig.rewrite, transform.urlRewriteConfig.rewrite.regex]
itemKey: [transform.type]
immutable: [listenerArn]
unordered: [condition, transform, condition.queryString]
enum: [transform.type]
oneOf:
  match: [condition.hostHeader, condition.pathPattern, condition.httpHeader, condition.httpRequestMethod,
    condition.sourceIp, condition.queryString]
unset:
  clear: [condition.hostHeader, condition.pathPattern, condition.httpHeader, condition.httpRequestMethod,
    condition.sourceIp, condition.queryString, transform]
  aws: [priority]
fields:
  listenerArn: { text: "{key.listenerArn}", refValue: null }
  priority: { read: read_priority, sendUpdate: RulePriorities.0.Priority }
  condition.hostHeader: { member: HostHeaderConfig }
  condition.pathPattern: { member: PathPatternConfig }
  condition.httpHeader: { member: HttpHeaderConfig }
  condition.httpRequestMethod: { member: HttpRequestMethodConfig }
  condition.sourceIp: { member: SourceIpConfig }
  condition.queryString: { member: QueryStringConfig.Values }
  action: { like: action, same: same_actions }
  action.targetGroupArn action.forward.targetGroup.arn: { refValue: null }
  transform.hostHeaderRewriteConfig.rewrite transform.urlRewriteConfig.rewrite: { write: write_rewrite }
