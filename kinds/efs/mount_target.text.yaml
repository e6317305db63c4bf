fileSystemId: The file system that it serves.
subnetId: The subnet that it is in. A file system has one mount target in a zone, and all of them in one VPC.
ipAddressType: IPV4_ONLY, which AWS chooses, IPV6_ONLY or DUAL_STACK.
ipAddress: Its IPv4 address, by default a free one of the subnet.
ipv6Address: Its IPv6 address, by default a free one of the subnet.
securityGroups: The groups that say who may reach it, by default the VPC's own.
dnsName: The file system's name, which leads to the mount target in the client's zone.
mountTargetDnsName: The name of this mount target alone.
