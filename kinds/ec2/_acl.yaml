# What NetworkACL and DefaultNetworkACL share.
like: tagged
identity: { by: aws, prefix: acl-, at: networkAclId }
this: { NetworkAclId: "{id}" }
read: { call: DescribeNetworkAcls, filter: network-acl-id }
# A subnet is always in one ACL of its VPC, and moves by the id of that association.
reads:
  all: { call: DescribeNetworkAcls, filter: vpc-id, value: "{raw.vpcId}", match: vpcId, if: want.subnetIds }
  fallback: { call: DescribeNetworkAcls, filter: vpc-id, value: "{raw.vpcId}", match: vpcId, where: item.default,
      if: want.subnetIds or deleting }
import: { at: "", name: "{item.networkAclId}" }
notLateInit: [subnetIds]
volatile: [subnetIds]
protects: [subnetIds]
unset: { aws: [subnetIds] }
update:
  subnets:
    fields: [subnetIds]
    rules:
      - { each: raw.all.associationSet, if: "added = {item.subnetId}", call: ReplaceNetworkAclAssociation,
          with: { AssociationId: "{item.networkAclAssociationId}" } }
      - { each: added, refuse: "AWS shows no subnet {item} in {raw.vpcId}" }
      - { if: raw.default, stop: true }
      - { each: raw.associationSet, if: "removed = {item.subnetId}", call: ReplaceNetworkAclAssociation,
          with: { AssociationId: "{item.networkAclAssociationId}", NetworkAclId: "{raw.fallback.0.networkAclId}" } }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:network-acl/{id}" }
  subnetIds: { from: associationSet.subnetId }
  # The entries above 32766 are AWS's own, which deny all that is left.
  ingress: { like: acl_entry, from: entrySet, where: not item.egress and item.ruleNumber < 32767, otherwise: [] }
  egress: { like: acl_entry, from: entrySet, where: item.egress and item.ruleNumber < 32767, otherwise: [] }
