kind: VPC
about: A private network in one region.
like: vpc
create: { call: CreateVpc, id: "{reply.vpc.vpcId}",
    keep: { ipv6Association: "{reply.vpc.ipv6CidrBlockAssociationSet.0.associationId?}" } }
onDelete: noData
update:
  tenancy:
    fields: [instanceTenancy]
    rules:
      - { if: new = default, call: ModifyVpcTenancy, send: true }
      - refuse: 'AWS changes a VPC''s instanceTenancy only to "default": restore the value'
