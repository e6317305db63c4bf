# An entry that sends traffic to an attachment, or drops it. A gateway's default table has these too.
like: [association, transit_entry]
import: { under: { call: DescribeTransitGatewayRouteTables, at: transitGatewayRouteTableId } }
oneOf: { target: &targets [transitGatewayAttachmentId, blackhole] }
needed: *targets
omitZero: [blackhole]
