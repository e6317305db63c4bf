kind: DefaultSubnet
about: Takes over a zone's default subnet, and makes one if there is none. Without forceDestroy, deleting the object leaves it.
like: [subnet, default]
create: { call: CreateDefaultSubnet, id: "{reply.subnet.subnetId}", taken: DefaultSubnetAlreadyExistsInAvailabilityZone }
read: { where: item.defaultForAz }
findByKey: { call: DescribeSubnets, with: { Filter.0.Name: default-for-az, Filter.0.Value.0: "true" },
    filter: availability-zone, most: 199, value: "{key.availabilityZone}", match: availabilityZone }
beforeDelete: [{ if: not want.forceDestroy, release: true }, clear_guardduty_subnet, clear_lambda_interfaces]
fields:
  availabilityZone: { key: true }
  mapPublicIpOnLaunch: { cleared: true }
  ipv6CidrBlock: { unset: aws }
