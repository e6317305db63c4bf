kind: VPCEndpointSubnetAssociation
about: Gives an interface endpoint a network interface in a subnet. The external name is ENDPOINT/SUBNET.
like: endpoint_part
identity: { form: "{vpcEndpointId}/{subnetId}" }
read: { where: "item.subnetIdSet = {key.subnetId}" }
import: { at: subnetIdSet }
delete: { with: { RemoveSubnetId.0: "{key.subnetId}" }, gone: [InvalidVpcEndpointId.NotFound,
    InvalidSubnetId.NotFound] }
rights: [DescribeSubnets]
fields: { subnetId: { send: AddSubnetId.0, text: "{key.subnetId}" } }
