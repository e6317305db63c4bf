# One entry of a network ACL, as a kind of its own or as an item of ingress or egress.
needed: [cidrBlock, ipv6CidrBlock, protocol]
oneOf: { range: [cidrBlock, ipv6CidrBlock] }
unset: { clear: [fromPort, toPort, icmpType, icmpCode] }
notLateInit: [fromPort, toPort, icmpType, icmpCode]
fields:
  ruleNo: { member: ruleNumber, needed: true, itemKey: true }
  action: { member: ruleAction, needed: true, normal: normal_lower }
  ruleAction: { normal: normal_lower }
  protocol: { normal: normal_acl_protocol }
  cidrBlock: { format: check_cidr4, normal: normal_cidr }
  ipv6CidrBlock: { format: check_cidr6, normal: normal_cidr }
  fromPort: { send: PortRange.From, from: portRange.from }
  toPort: { send: PortRange.To, from: portRange.to }
  icmpType: { send: Icmp.Type, from: icmpTypeCode.type }
  icmpCode: { send: Icmp.Code, from: icmpTypeCode.code }
