transitGatewayDefaultRouteTableAssociation: Whether the gateway's default table routes the traffic from this attachment.
  By default the gateway's own setting decides.
transitGatewayDefaultRouteTablePropagation: Whether the gateway's default table learns this attachment's routes. By
  default the gateway's own setting decides.
