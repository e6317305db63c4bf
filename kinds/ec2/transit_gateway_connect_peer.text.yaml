transitGatewayAttachmentId: The Connect attachment.
peerAddress: The appliance's end of the tunnel.
transitGatewayAddress: The gateway's end, from its transitGatewayCidrBlocks; by default the first that is free.
insideCidrBlocks: The ranges for BGP within the tunnel. One is a /29 of 169.254.0.0/16, and a second may be a /125 of
  fd00::/8.
bgpAsn: The appliance's ASN; by default the gateway's own.
bgpPeerAddress: The appliance's address within the tunnel.
bgpTransitGatewayAddresses: The gateway's addresses within the tunnel.
