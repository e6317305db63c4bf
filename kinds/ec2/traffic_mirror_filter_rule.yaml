kind: TrafficMirrorFilterRule
about: One rule of a traffic mirror filter.
is: [disposable, coexists]
identity: { by: aws, prefix: tmfr-, at: trafficMirrorFilterRuleId }
this: { TrafficMirrorFilterRuleId: "{id}" }
gone: &gone [InvalidTrafficMirrorFilterRuleId.NotFound, InvalidTrafficMirrorFilterId.NotFound]
create: { call: CreateTrafficMirrorFilterRule, id: "{reply.trafficMirrorFilterRule.trafficMirrorFilterRuleId}" }
read: { call: DescribeTrafficMirrorFilterRules, batch: TrafficMirrorFilterRuleId }
findByKey: { call: DescribeTrafficMirrorFilterRules, with: { TrafficMirrorFilterId: "{key.trafficMirrorFilterId}" },
    gone: *gone, where: "item.trafficDirection = {key.trafficDirection} and item.ruleNumber = {key.ruleNumber}" }
import: { under: TrafficMirrorFilter, call: DescribeTrafficMirrorFilterRules, with: { TrafficMirrorFilterId: "{id}" },
    gone: *gone }
delete: DeleteTrafficMirrorFilterRule
update:
  # Ports need their protocol in the same call, and so go before it does.
  rule:
    together: true
    fields: [destinationPortRange, sourcePortRange, protocol, description, trafficDirection, ruleNumber, ruleAction,
      destinationCidrBlock, sourceCidrBlock]
    rules:
      - { if: field = destinationPortRange and not new.fromPort and not new.toPort, call: ModifyTrafficMirrorFilterRule,
          with: { RemoveField.0: destination-port-range }, idempotent: true }
      - { if: field = sourcePortRange and not new.fromPort and not new.toPort, call: ModifyTrafficMirrorFilterRule,
          with: { RemoveField.0: source-port-range }, idempotent: true }
      - { if: field = protocol|description and not new, call: ModifyTrafficMirrorFilterRule,
          with: { RemoveField.0: "{field}" }, idempotent: true }
      - { send: true, call: ModifyTrafficMirrorFilterRule }
tags: { ownerOnly: true, from: tagSet, createParam: TagSpecification.0.Tag, typeParam: TagSpecification.0.ResourceType,
    type: traffic-mirror-filter-rule }
rights: [CreateTags]
key: [trafficMirrorFilterId, trafficDirection, ruleNumber]
needed: [trafficMirrorFilterId]
immutable: [trafficMirrorFilterId]
whole: [destinationPortRange, sourcePortRange]
omitZero: [protocol, description]
unset: { clear: [description, protocol, destinationPortRange, sourcePortRange] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:traffic-mirror-filter-rule/{id}" }
  destinationCidrBlock sourceCidrBlock: { format: check_any_cidr, normal: normal_cidr }
