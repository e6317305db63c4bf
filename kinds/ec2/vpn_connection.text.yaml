customerGatewayId: The customer gateway at your end.
type: The sort of VPN, which is ipsec.1.
transitGatewayId: The transit gateway at AWS's end.
vpnGatewayId: The virtual private gateway at AWS's end.
vpnConcentratorId: The VPN concentrator at AWS's end. With none of these three, the connection is for Cloud WAN.
staticRoutesOnly: Whether routes are static, and there is no BGP.
enableAcceleration: Whether the tunnels go through Global Accelerator, which needs a transit gateway.
outsideIpAddressType: The tunnels' outside addresses, such as PublicIpv4, PrivateIpv4 or Ipv6.
transportTransitGatewayAttachmentId: The Direct Connect attachment that tunnels with private addresses run over.
tunnelInsideIpVersion: Whether the tunnels carry ipv4 or ipv6.
tunnelBandwidth: Each tunnel's capacity.
localIpv4NetworkCidr: The IPv4 range at your end that may use the tunnels.
remoteIpv4NetworkCidr: The IPv4 range at AWS's end that may use the tunnels.
localIpv6NetworkCidr: The IPv6 range at your end that may use the tunnels.
remoteIpv6NetworkCidr: The IPv6 range at AWS's end that may use the tunnels.
presharedKeyStorage: Where AWS keeps the pre-shared keys.
tunnel1InsideCidr: The /30 of 169.254.0.0/16 within the first tunnel.
tunnel1InsideIpv6Cidr: The /126 of fd00::/8 within the first tunnel.
tunnel1PresharedKeySecretRef: The first tunnel's pre-shared key. By default AWS makes one.
tunnel1IkeVersions: The IKE versions that the first tunnel allows; by default both.
tunnel1Phase1DhGroupNumbers: The Diffie-Hellman groups that the first tunnel allows in phase 1; by default all.
tunnel1Phase1EncryptionAlgorithms: The ciphers that the first tunnel allows in phase 1; by default all.
tunnel1Phase1IntegrityAlgorithms: The digests that the first tunnel allows in phase 1; by default all.
tunnel1Phase1LifetimeSeconds: How long the first tunnel's phase 1 lasts; by default 28800.
tunnel1Phase2DhGroupNumbers: The Diffie-Hellman groups that the first tunnel allows in phase 2; by default all.
tunnel1Phase2EncryptionAlgorithms: The ciphers that the first tunnel allows in phase 2; by default all.
tunnel1Phase2IntegrityAlgorithms: The digests that the first tunnel allows in phase 2; by default all.
tunnel1Phase2LifetimeSeconds: How long the first tunnel's phase 2 lasts; by default 3600.
tunnel1RekeyMarginTimeSeconds: How long before the end of phase 2 the first tunnel gets new keys; by default 270.
tunnel1RekeyFuzzPercentage: How much of that margin is random in the first tunnel; by default 100.
tunnel1ReplayWindowSize: The first tunnel's window against replays, in packets; by default 1024.
tunnel1DpdTimeoutSeconds: How long a silent peer counts as alive in the first tunnel; by default 30.
tunnel1DpdTimeoutAction: What then becomes of the first tunnel. It is clear, which is the default, none or restart.
tunnel1StartupAction: With start, AWS opens the first tunnel. With add, which is the default, your device does.
tunnel1EnableTunnelLifecycleControl: Lets you choose when AWS replaces the first tunnel's endpoint.
tunnel1LogOptions: The first tunnel's logs. Removing the block leaves them as they are.
tunnel1LogOptions.cloudwatchLogOptions: Its logs in CloudWatch.
tunnel1LogOptions.cloudwatchLogOptions.logEnabled: Whether IKE and IPsec events are logged.
tunnel1LogOptions.cloudwatchLogOptions.logGroupArn: The log group for them.
tunnel1LogOptions.cloudwatchLogOptions.logOutputFormat: Their format, json or text.
tunnel1LogOptions.cloudwatchLogOptions.bgpLogEnabled: Whether BGP events are logged.
tunnel1LogOptions.cloudwatchLogOptions.bgpLogGroupArn: The log group for them.
tunnel1LogOptions.cloudwatchLogOptions.bgpLogOutputFormat: Their format, json or text.
tunnel1Address: AWS's outside address of the first tunnel.
tunnel1CgwInsideAddress: Your address within the first tunnel.
tunnel1VgwInsideAddress: AWS's address within the first tunnel.
tunnel2InsideCidr: The /30 of 169.254.0.0/16 within the second tunnel.
tunnel2InsideIpv6Cidr: The /126 of fd00::/8 within the second tunnel.
tunnel2PresharedKeySecretRef: The second tunnel's pre-shared key. By default AWS makes one.
tunnel2IkeVersions: The IKE versions that the second tunnel allows; by default both.
tunnel2Phase1DhGroupNumbers: The Diffie-Hellman groups that the second tunnel allows in phase 1; by default all.
tunnel2Phase1EncryptionAlgorithms: The ciphers that the second tunnel allows in phase 1; by default all.
tunnel2Phase1IntegrityAlgorithms: The digests that the second tunnel allows in phase 1; by default all.
tunnel2Phase1LifetimeSeconds: How long the second tunnel's phase 1 lasts; by default 28800.
tunnel2Phase2DhGroupNumbers: The Diffie-Hellman groups that the second tunnel allows in phase 2; by default all.
tunnel2Phase2EncryptionAlgorithms: The ciphers that the second tunnel allows in phase 2; by default all.
tunnel2Phase2IntegrityAlgorithms: The digests that the second tunnel allows in phase 2; by default all.
tunnel2Phase2LifetimeSeconds: How long the second tunnel's phase 2 lasts; by default 3600.
tunnel2RekeyMarginTimeSeconds: How long before the end of phase 2 the second tunnel gets new keys; by default 270.
tunnel2RekeyFuzzPercentage: How much of that margin is random in the second tunnel; by default 100.
tunnel2ReplayWindowSize: The second tunnel's window against replays, in packets; by default 1024.
tunnel2DpdTimeoutSeconds: How long a silent peer counts as alive in the second tunnel; by default 30.
tunnel2DpdTimeoutAction: What then becomes of the second tunnel. It is clear, which is the default, none or restart.
tunnel2StartupAction: With start, AWS opens the second tunnel. With add, which is the default, your device does.
tunnel2EnableTunnelLifecycleControl: Lets you choose when AWS replaces the second tunnel's endpoint.
tunnel2LogOptions: The second tunnel's logs. Removing the block leaves them as they are.
tunnel2LogOptions.cloudwatchLogOptions: Its logs in CloudWatch.
tunnel2LogOptions.cloudwatchLogOptions.logEnabled: Whether IKE and IPsec events are logged.
tunnel2LogOptions.cloudwatchLogOptions.logGroupArn: The log group for them.
tunnel2LogOptions.cloudwatchLogOptions.logOutputFormat: Their format, json or text.
tunnel2LogOptions.cloudwatchLogOptions.bgpLogEnabled: Whether BGP events are logged.
tunnel2LogOptions.cloudwatchLogOptions.bgpLogGroupArn: The log group for them.
tunnel2LogOptions.cloudwatchLogOptions.bgpLogOutputFormat: Their format, json or text.
tunnel2Address: AWS's outside address of the second tunnel.
tunnel2CgwInsideAddress: Your address within the second tunnel.
tunnel2VgwInsideAddress: AWS's address within the second tunnel.
