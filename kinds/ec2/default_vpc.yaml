kind: DefaultVPC
about: Takes over a region's default VPC, and makes one if there is none. Without forceDestroy, deleting the object leaves it.
like: [vpc, default]
create: { call: CreateDefaultVpc, id: "{reply.vpc.vpcId}", taken: DefaultVpcAlreadyExists }
read: { where: item.isDefault }
findByKey: { call: DescribeVpcs, with: { Filter.0.Name: is-default, Filter.0.Value.0: "true" } }
beforeDelete: [{ if: not want.forceDestroy, release: true }, clear_guardduty_vpc]
fields: { enableDnsHostnames: { unset: clear, cleared: true } }
