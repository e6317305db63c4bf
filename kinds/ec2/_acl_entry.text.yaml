ruleNo: The rule's place, from 1 to 32766. The lowest that matches decides.
ruleNumber: The rule's place, from 1 to 32766. The lowest that matches decides.
action: allow or deny.
ruleAction: allow or deny.
protocol: A protocol's number or usual name, such as tcp. -1 or all is every protocol.
cidrBlock: The IPv4 range that it matches.
ipv6CidrBlock: The IPv6 range that it matches.
fromPort: The first port, for TCP and UDP.
toPort: The last port, for TCP and UDP.
icmpType: The ICMP type; -1 for all. By default 0.
icmpCode: The ICMP code; -1 for all. By default 0.
