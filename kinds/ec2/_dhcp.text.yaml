domainName: The domain that hosts add to short names.
domainNameServers: The name servers, in order. AmazonProvidedDNS is Amazon's.
ntpServers: The time servers.
netbiosNameServers: The NetBIOS name servers.
netbiosNodeType: The NetBIOS node type, 1, 2, 4 or 8.
ipv6AddressPreferredLeaseTime: The seconds between renewals of an IPv6 lease.
