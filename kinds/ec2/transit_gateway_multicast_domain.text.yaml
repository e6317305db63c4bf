transitGatewayId: The transit gateway, which must have multicastSupport.
autoAcceptSharedAssociations: Whether other accounts' subnets are accepted unasked; by default disable.
igmpv2Support: Whether hosts may join and leave groups by IGMPv2; by default disable.
staticSourcesSupport: Whether only registered sources may send; by default disable.
