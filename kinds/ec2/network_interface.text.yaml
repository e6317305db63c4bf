subnetId: The subnet that holds the interface.
interfaceType: A special type, such as efa or trunk.
description: What the interface is for.
securityGroups: The ids of its security groups; by default the VPC's default group.
sourceDestCheck: Whether traffic for other addresses is dropped.
privateIp: The primary IPv4 address.
privateIps: All of its IPv4 addresses. Without privateIp, a new interface's primary one is the first.
privateIpList: All of its IPv4 addresses, the primary one first. The others' order is left to AWS.
privateIpListEnabled: "Not needed: privateIpList counts whenever it is set."
privateIpsCount: How many IPv4 addresses it has besides the primary one.
ipv4Prefixes: The IPv4 ranges delegated to it.
ipv4PrefixCount: How many such ranges AWS is to choose.
ipv6Addresses: Its IPv6 addresses.
ipv6AddressList: Its IPv6 addresses, which a create sends in this order. The order is not enforced afterwards.
ipv6AddressListEnabled: "Not needed: ipv6AddressList counts whenever it is set."
ipv6AddressCount: How many IPv6 addresses AWS is to choose.
ipv6Prefixes: The IPv6 ranges delegated to it.
ipv6PrefixCount: How many such ranges AWS is to choose.
enablePrimaryIpv6: Whether its first IPv6 address is fixed for good. AWS cannot turn this off again.
enaSrdSpecification: ENA Express, which AWS takes only while the interface is attached to an instance.
enaSrdSpecification.enaSrdEnabled: Whether ENA Express is on.
enaSrdSpecification.enaSrdUdpSpecification: Its setting for UDP.
enaSrdSpecification.enaSrdUdpSpecification.enaSrdUdpEnabled: Whether UDP uses it too.
attachment: Where it is attached.
macAddress: Its hardware address.
outpostArn: The Outpost that holds it.
privateDnsName: The host name of its primary address.
