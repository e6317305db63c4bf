kind: VPCEndpointSecurityGroupAssociation
about: One security group of an interface endpoint. An import takes the external name ENDPOINT/GROUP.
like: endpoint_part
identity: { derive: endpoint_group_id, parse: parse_endpoint_group_id }
create:
  with: { RemoveSecurityGroupId.0: "{raw.replaced.0.groupId?}" }
  reads:
    replaced: { call: DescribeVpcEndpoints, filter: vpc-endpoint-id, value: "{key.vpcEndpointId}", match: vpcEndpointId,
        part: groupSet, where: item.groupName = default, if: key.replaceDefaultAssociation }
beforeCreate:
  - { if: "raw.endpoint.state = [Pp]ending", wait: true }
  # The delete adds the default group, which must not let in what the endpoint never did.
  - if: key.replaceDefaultAssociation and raw.endpoint and not raw.replaced and not existed
    refuse: "{key.vpcEndpointId} does not have the VPC's default security group: remove replaceDefaultAssociation"
read: { where: "item.groupSet.groupId = {key.securityGroupId}" }
reads:
  default: { call: DescribeSecurityGroups, filter: vpc-id, value: "{raw.vpcId}", match: vpcId,
      where: "item.groupName = default and not raw.groupSet.groupId = {item.groupId}",
      if: key.replaceDefaultAssociation }
import: { at: groupSet, except: { aws: item.groupName = default }, name: "{id}/{item.groupId}" }
delete:
  with: { RemoveSecurityGroupId.0: "{key.securityGroupId}", AddSecurityGroupId.0: "{raw.default.0.groupId?}" }
  gone: [InvalidVpcEndpointId.NotFound, InvalidGroup.NotFound]
key: [vpcEndpointId, securityGroupId, replaceDefaultAssociation]
notLateInit: [replaceDefaultAssociation]
unset: { clear: [replaceDefaultAssociation] }
fields:
  securityGroupId: { send: AddSecurityGroupId.0, text: "{key.securityGroupId}" }
  replaceDefaultAssociation: { needed: false, send: null, text: "{key.replaceDefaultAssociation?}" }
