# Something in a multicast domain.
identity: { by: key }
this: &domain { TransitGatewayMulticastDomainId: "{key.transitGatewayMulticastDomainId}" }
gone: InvalidTransitGatewayMulticastDomainId.NotFound
read: { with: *domain }
import: { under: TransitGatewayMulticastDomain, with: { TransitGatewayMulticastDomainId: "{id}" }, at: "",
    gone: InvalidTransitGatewayMulticastDomainId.NotFound }
fields: { transitGatewayMulticastDomainId: { text: "{key.transitGatewayMulticastDomainId}", parent: true } }
