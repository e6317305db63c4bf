# What VPCDHCPOptions and DefaultVPCDHCPOptions share.
like: tagged
identity: { by: aws, prefix: dopt-, at: dhcpOptionsId }
read: { call: DescribeDhcpOptions, filter: dhcp-options-id, pick: pick_dhcp_options }
fields: { arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:dhcp-options/{id}" } }
