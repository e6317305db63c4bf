# An attachment's place in its gateway's default tables. Only the gateway's owner can read or change those, so for any
# other account the gateway's own settings stand in.
reads:
  gateway: { call: DescribeTransitGateways, filter: transit-gateway-id, value: "{raw.transitGatewayId}",
      match: transitGatewayId, dispensable: true }
  association:
    call: GetTransitGatewayRouteTableAssociations
    if: &owner "not checkedAccount or raw.gateway.ownerId = {account}"
    with: &associating { TransitGatewayRouteTableId: "{raw.gateway.0.options.associationDefaultRouteTableId}" }
    filter: transit-gateway-attachment-id
    gone: InvalidRouteTableID.NotFound
    dispensable: true
  propagation:
    call: GetTransitGatewayRouteTablePropagations
    if: *owner
    with: &propagating { TransitGatewayRouteTableId: "{raw.gateway.0.options.propagationDefaultRouteTableId}" }
    filter: transit-gateway-attachment-id
    gone: InvalidRouteTableID.NotFound
    dispensable: true
update:
  association:
    fields: [transitGatewayDefaultRouteTableAssociation]
    rules:
      - &shared { if: "checkedAccount and not raw.gateway.ownerId = {account}",
          refuse: "only the account that owns {raw.transitGatewayId} can change {field}: remove it" }
      - if: not raw.gateway.options.associationDefaultRouteTableId
        refuse: &none "{raw.transitGatewayId} has no such default route table: remove {field}, or set it to false"
      - { if: raw.association.state = associating|disassociating, wait: true }
      - { if: new, call: AssociateTransitGatewayRouteTable, with: *associating }
      - { call: DisassociateTransitGatewayRouteTable, with: *associating }
  propagation:
    fields: [transitGatewayDefaultRouteTablePropagation]
    rules:
      - *shared
      - { if: not raw.gateway.options.propagationDefaultRouteTableId, refuse: *none }
      - { if: raw.propagation.state = enabling|disabling, wait: true }
      - { if: new, call: EnableTransitGatewayRouteTablePropagation, with: *propagating }
      - { call: DisableTransitGatewayRouteTablePropagation, with: *propagating }
fields:
  # A value that was only copied from AWS must not undo the work of an association's or a propagation's own object.
  transitGatewayDefaultRouteTableAssociation transitGatewayDefaultRouteTablePropagation:
    { unset: aws, lateInit: false, volatile: true, protects: true, read: read_present,
      ignoredIf: raw.state = pendingAcceptance|reject*|fail* }
  transitGatewayDefaultRouteTableAssociation:
    from: gateway.options.defaultRouteTableAssociation
    where: raw.association.state = associat* or item = enable and checkedAccount and not raw.gateway.ownerId = {account}
  transitGatewayDefaultRouteTablePropagation:
    from: gateway.options.defaultRouteTablePropagation
    where: raw.propagation.state = enabl* or item = enable and checkedAccount and not raw.gateway.ownerId = {account}
