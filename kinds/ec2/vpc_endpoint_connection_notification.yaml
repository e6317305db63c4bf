kind: VPCEndpointConnectionNotification
about: Tells a topic what happens to the connections of an endpoint service, or of one endpoint.
is: [disposable, coexists]
identity: { by: aws, prefix: vpce-nfn-, at: connectionNotificationId }
create: { call: CreateVpcEndpointConnectionNotification, id: "{reply.connectionNotification.connectionNotificationId}",
    token: ClientToken }
read: { call: DescribeVpcEndpointConnectionNotifications, filter: connection-notification-id }
findByKey: { call: DescribeVpcEndpointConnectionNotifications, filter: connection-notification-arn,
    value: "{key.connectionNotificationArn}", match: connectionNotificationArn,
    where: "item.serviceId = {key.vpcEndpointServiceId} and not item.vpcEndpointId or item.vpcEndpointId =
        {key.vpcEndpointId}" }
delete: { call: DeleteVpcEndpointConnectionNotifications, with: { ConnectionNotificationId.0: "{id}" },
    gone: InvalidConnectionNotification, idempotent: true,
    unsuccessful: unsuccessful.error }
update:
  ModifyVpcEndpointConnectionNotification: { with: { ConnectionNotificationId: "{id}" }, together: true,
      fields: [connectionNotificationArn, connectionEvents] }
key: &keys [vpcEndpointServiceId, vpcEndpointId, connectionNotificationArn]
needed: *keys
immutable: &subject [vpcEndpointServiceId, vpcEndpointId]
oneOf: { subject: *subject }
unset: { clear: *subject }
fields:
  vpcEndpointServiceId: { member: serviceId }
  state: { from: connectionNotificationState }
  notificationType: { from: connectionNotificationType }
