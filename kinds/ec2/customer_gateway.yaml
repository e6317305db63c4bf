kind: CustomerGateway
about: AWS's record of the device at your end of a VPN.
like: tagged
# Asked for a device that it knows already, AWS answers with that one's gateway.
is: [checkFirst]
identity: { by: aws, prefix: cgw-, at: customerGatewayId }
this: { CustomerGatewayId: "{id}" }
create: { call: CreateCustomerGateway, id: "{reply.customerGateway.customerGatewayId}" }
read: { call: DescribeCustomerGateways, filter: customer-gateway-id }
findByKey: { call: DescribeCustomerGateways, pick: pick_same_device }
states: { at: state, busy: pending, deleting: deleting, gone: deleted }
delete: { call: DeleteCustomerGateway, gone: InvalidCustomerGatewayID.NotFound }
onDelete: noData
tags: { type: customer-gateway }
rights: [iam:CreateServiceLinkedRole@s2svpn.amazonaws.com] # for the first with a certificate
key: &device [ipAddress, bgpAsn, bgpAsnExtended, deviceName, certificateArn]
immutable: [*device, type]
oneOf: { asn: [bgpAsn, bgpAsnExtended] }
enum: [type]
unset: { clear: [ipAddress, bgpAsnExtended, deviceName, certificateArn], aws: [bgpAsn] }
fields: { arn: { text: "arn:{partition}:ec2:{region}:{account}:customer-gateway/{id}" } }
