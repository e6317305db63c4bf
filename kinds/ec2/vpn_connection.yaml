kind: VPNConnection
about: A pair of IPsec tunnels between a customer gateway and AWS.
like: tagged
# Asked to join gateways that are joined already, AWS may answer with their connection.
is: [checkFirst]
identity: { by: aws, prefix: vpn-, at: vpnConnectionId }
create: { call: CreateVpnConnection, id: "{reply.vpnConnection.vpnConnectionId}", shape: shape_new_tunnels,
    takesAll: true }
read: { call: DescribeVpnConnections, filter: vpn-connection-id, pick: pick_tunnels }
reads:
  attachment: { call: DescribeTransitGatewayAttachments, filter: resource-id, match: resourceId, dispensable: true,
      if: raw.transitGatewayId, where: "item.transitGatewayId = {raw.transitGatewayId} and not item.state = delet*" }
findByKey: { call: DescribeVpnConnections, filter: customer-gateway-id, value: "{key.customerGatewayId}",
    match: customerGatewayId, where: "item.vpnGatewayId = {key.vpnGatewayId}" }
import: { at: vpnConnectionId }
states: { at: state, busy: [pending, modifying], deleting: deleting, gone: deleted, unready: pending }
delete: { call: DeleteVpnConnection, with: &this { VpnConnectionId: "{id}" }, gone: InvalidVpnConnectionID.NotFound }
tags: { type: vpn-connection }
update:
  ModifyVpnConnection: { with: *this, fields: [customerGatewayId, transitGatewayId, vpnGatewayId] }
  ModifyVpnConnectionOptions:
    with: *this
    together: true
    changedOnly: true
    wantedOnly: true
    fields: &options [localIpv4NetworkCidr, remoteIpv4NetworkCidr, localIpv6NetworkCidr, remoteIpv6NetworkCidr,
      tunnelBandwidth]
  # Each call takes its tunnel down for some minutes, so it carries all that the tunnel needs.
  tunnel1:
    call: ModifyVpnTunnelOptions
    with: { VpnConnectionId: "{id}", VpnTunnelOutsideIpAddress: "{have.tunnel1Address}" }
    shape: shape_tunnel
    together: true
    wantedOnly: true
    fields: &tunnel1 [tunnel1PresharedKeySecretRef, tunnel1LogOptions, &settings1 [tunnel1DpdTimeoutAction,
      tunnel1DpdTimeoutSeconds, tunnel1EnableTunnelLifecycleControl, tunnel1IkeVersions, tunnel1Phase1DhGroupNumbers,
      tunnel1Phase1EncryptionAlgorithms, tunnel1Phase1IntegrityAlgorithms, tunnel1Phase1LifetimeSeconds,
      tunnel1Phase2DhGroupNumbers, tunnel1Phase2EncryptionAlgorithms, tunnel1Phase2IntegrityAlgorithms,
      tunnel1Phase2LifetimeSeconds, tunnel1RekeyFuzzPercentage, tunnel1RekeyMarginTimeSeconds, tunnel1ReplayWindowSize,
      tunnel1StartupAction]]
  tunnel2:
    call: ModifyVpnTunnelOptions
    with: { VpnConnectionId: "{id}", VpnTunnelOutsideIpAddress: "{have.tunnel2Address}" }
    shape: shape_tunnel
    together: true
    wantedOnly: true
    fields: &tunnel2 [tunnel2PresharedKeySecretRef, tunnel2LogOptions, &settings2 [tunnel2DpdTimeoutAction,
      tunnel2DpdTimeoutSeconds, tunnel2EnableTunnelLifecycleControl, tunnel2IkeVersions, tunnel2Phase1DhGroupNumbers,
      tunnel2Phase1EncryptionAlgorithms, tunnel2Phase1IntegrityAlgorithms, tunnel2Phase1LifetimeSeconds,
      tunnel2Phase2DhGroupNumbers, tunnel2Phase2EncryptionAlgorithms, tunnel2Phase2IntegrityAlgorithms,
      tunnel2Phase2LifetimeSeconds, tunnel2RekeyFuzzPercentage, tunnel2RekeyMarginTimeSeconds, tunnel2ReplayWindowSize,
      tunnel2StartupAction]]
  # AWS moves the keys a tunnel at a time, in a call that must name some option of it.
  storage:
    fields: [presharedKeyStorage]
    rules:
      - each: raw.tunnel1|raw.tunnel2
        if: not item.keyStorage = {new}
        call: ModifyVpnTunnelOptions
        with: { VpnConnectionId: "{id}", VpnTunnelOutsideIpAddress: "{item.outsideIpAddress}",
            TunnelOptions.StartupAction: "{item.startupAction}", PreSharedKeyStorage: "{new}" }
onDelete: { destroys: "The tunnels' addresses are lost, and so are keys that AWS chose" }
onChange:
  - { fields: [customerGatewayId, transitGatewayId, vpnGatewayId, *options],
      restarts: The connection is down for some minutes }
  - { fields: [*tunnel1, *tunnel2], restarts: That tunnel is down for some minutes }
connection:
  attribute.customer_gateway_configuration: "{raw.customerGatewayConfiguration?}"
  attribute.tunnel1_preshared_key: "{raw.tunnel1.preSharedKey|have.tunnel1PresharedKeySecretRef?}"
  attribute.tunnel2_preshared_key: "{raw.tunnel2.preSharedKey|have.tunnel2PresharedKeySecretRef?}"
rights: [iam:CreateServiceLinkedRole@s2svpn.amazonaws.com, logs:CreateLogDelivery, logs:DeleteLogDelivery,
  logs:DescribeLogGroups, logs:DescribeResourcePolicies, logs:GetLogDelivery, logs:ListLogDeliveries,
  logs:UpdateLogDelivery]
# The binding keeps the inside ranges, which tell the tunnels apart.
key: [customerGatewayId, vpnGatewayId,
  &inside [tunnel1InsideCidr, tunnel1InsideIpv6Cidr, tunnel2InsideCidr, tunnel2InsideIpv6Cidr]]
needed: [customerGatewayId, type]
immutable: [type, vpnConcentratorId, *inside, transportTransitGatewayAttachmentId,
  &fixed [enableAcceleration, outsideIpAddressType, staticRoutesOnly, tunnelInsideIpVersion]]
oneOf: { gateway: &gateways [transitGatewayId, vpnGatewayId, vpnConcentratorId] }
volatile: [*options, outsideIpAddressType, tunnel1InsideIpv6Cidr, tunnel2InsideIpv6Cidr]
omitZero: [enableAcceleration]
enum: [tunnelBandwidth, tunnelInsideIpVersion]
under:
  options: [*options, *fixed, transportTransitGatewayAttachmentId]
  tunnel1: [*tunnel1, tunnel1InsideCidr, tunnel1InsideIpv6Cidr, tunnel1Address, tunnel1BgpAsn, tunnel1BgpHoldtime,
    tunnel1CgwInsideAddress, tunnel1VgwInsideAddress]
  tunnel2: [*tunnel2, tunnel2InsideCidr, tunnel2InsideIpv6Cidr, tunnel2Address, tunnel2BgpAsn, tunnel2BgpHoldtime,
    tunnel2CgwInsideAddress, tunnel2VgwInsideAddress]
unset:
  clear: [*settings1, *settings2, transportTransitGatewayAttachmentId]
  aws: [*gateways, *options, *fixed, *inside, presharedKeyStorage, tunnel1LogOptions, tunnel2LogOptions]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:vpn-connection/{id}" }
  transitGatewayAttachmentId: { from: attachment.transitGatewayAttachmentId }
  presharedKeyStorage: { from: keyStorage, choices: [Standard, SecretsManager] }
  localIpv4NetworkCidr: { sendUpdate: LocalIpv4NetworkCidr, format: check_cidr4, normal: normal_cidr }
  remoteIpv4NetworkCidr: { sendUpdate: RemoteIpv4NetworkCidr, format: check_cidr4, normal: normal_cidr }
  localIpv6NetworkCidr: { sendUpdate: LocalIpv6NetworkCidr, format: check_cidr6, normal: normal_cidr }
  remoteIpv6NetworkCidr: { sendUpdate: RemoteIpv6NetworkCidr, format: check_cidr6, normal: normal_cidr }
  # Only a connection to a transit gateway has a choice, so the default is not spelled out for any other.
  tunnelInsideIpVersion: { leftoverIf: item = ipv4 }
  tunnelBandwidth: { sendUpdate: TunnelBandwidth, otherwise: standard }
  tunnel1Address tunnel2Address: { member: outsideIpAddress }
  tunnel1BgpAsn tunnel2BgpAsn: { member: document.vpn_gateway.bgp.asn }
  tunnel1BgpHoldtime tunnel2BgpHoldtime: { member: document.vpn_gateway.bgp.hold_time }
  tunnel1CgwInsideAddress tunnel2CgwInsideAddress: { member: document.customer_gateway.tunnel_inside_address.ip_address }
  tunnel1VgwInsideAddress tunnel2VgwInsideAddress: { member: document.vpn_gateway.tunnel_inside_address.ip_address }
  tunnel1InsideCidr tunnel2InsideCidr: { member: tunnelInsideCidr, format: check_cidr4, normal: normal_cidr }
  tunnel1InsideIpv6Cidr tunnel2InsideIpv6Cidr: { member: tunnelInsideIpv6Cidr, format: check_cidr6, normal: normal_cidr }
  tunnel1PresharedKeySecretRef tunnel2PresharedKeySecretRef: { member: preSharedKey }
  # AWS reports a tunnel's option only once it has been set, and has no way to unset one.
  tunnel1DpdTimeoutAction tunnel2DpdTimeoutAction: { member: dpdTimeoutAction, cleared: clear }
  tunnel1DpdTimeoutSeconds tunnel2DpdTimeoutSeconds: { member: dpdTimeoutSeconds, cleared: 30 }
  tunnel1EnableTunnelLifecycleControl tunnel2EnableTunnelLifecycleControl: { member: enableTunnelLifecycleControl }
  tunnel1IkeVersions tunnel2IkeVersions: { member: ikeVersion, wrap: Value, cleared: [ikev1, ikev2] }
  tunnel1Phase1DhGroupNumbers tunnel2Phase1DhGroupNumbers:
    { member: phase1DHGroupNumber, wrap: Value, cleared: [2, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24] }
  tunnel1Phase2DhGroupNumbers tunnel2Phase2DhGroupNumbers:
    { member: phase2DHGroupNumber, wrap: Value, cleared: [2, 5, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24] }
  tunnel1Phase1EncryptionAlgorithms tunnel2Phase1EncryptionAlgorithms:
    { member: phase1EncryptionAlgorithm, wrap: Value, cleared: &ciphers [AES128, AES256, AES128-GCM-16, AES256-GCM-16] }
  tunnel1Phase2EncryptionAlgorithms tunnel2Phase2EncryptionAlgorithms:
    { member: phase2EncryptionAlgorithm, wrap: Value, cleared: *ciphers }
  tunnel1Phase1IntegrityAlgorithms tunnel2Phase1IntegrityAlgorithms:
    { member: phase1IntegrityAlgorithm, wrap: Value, cleared: &digests [SHA1, SHA2-256, SHA2-384, SHA2-512] }
  tunnel1Phase2IntegrityAlgorithms tunnel2Phase2IntegrityAlgorithms:
    { member: phase2IntegrityAlgorithm, wrap: Value, cleared: *digests }
  tunnel1Phase1LifetimeSeconds tunnel2Phase1LifetimeSeconds: { member: phase1LifetimeSeconds, cleared: 28800 }
  tunnel1Phase2LifetimeSeconds tunnel2Phase2LifetimeSeconds: { member: phase2LifetimeSeconds, cleared: 3600 }
  tunnel1RekeyFuzzPercentage tunnel2RekeyFuzzPercentage: { member: rekeyFuzzPercentage, cleared: 100 }
  tunnel1RekeyMarginTimeSeconds tunnel2RekeyMarginTimeSeconds: { member: rekeyMarginTimeSeconds, cleared: 270 }
  tunnel1ReplayWindowSize tunnel2ReplayWindowSize: { member: replayWindowSize, cleared: 1024 }
  tunnel1StartupAction tunnel2StartupAction: { member: startupAction, cleared: add }
  tunnel1LogOptions tunnel2LogOptions: { member: logOptions, whole: true }
  tunnel1LogOptions.cloudwatchLogOptions tunnel2LogOptions.cloudwatchLogOptions: { member: cloudWatchLogOptions }
prepare: drop_unused_logs
