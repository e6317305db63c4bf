domainName: The domain, with those under it. A final dot makes no difference.
ruleType: FORWARD sends its queries to the targets. SYSTEM takes it out of a wider rule that does.
name: A name for people.
resolverEndpointId: The outbound endpoint that forwards them.
targetIp: The name servers that get them.
targetIp.ip: Its IPv4 address.
targetIp.ipv6: Or its IPv6 address.
targetIp.port: Its port; by default 53.
targetIp.protocol: Do53, which is the default, or DoH.
