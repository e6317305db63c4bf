trafficMirrorFilterId: The filter.
trafficDirection: ingress or egress.
ruleNumber: The rule's turn among those of its direction. The lowest that matches decides.
ruleAction: accept to copy the packets, or reject.
destinationCidrBlock: Where the packets go.
sourceCidrBlock: Where they come from.
destinationPortRange: The ports that they go to, for TCP and UDP.
destinationPortRange.fromPort: The first.
destinationPortRange.toPort: The last.
sourcePortRange: The ports that they come from.
sourcePortRange.fromPort: The first.
sourcePortRange.toPort: The last.
protocol: The protocol's number, such as 6 for TCP; by default any.
description: A note on the rule.
arn: The rule's ARN.
