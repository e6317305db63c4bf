type: The sort of VPN, which is ipsec.1.
ipAddress: The device's fixed outside address. One that has a certificate may go without.
bgpAsn: The device's ASN, up to 2147483647; by default 65000.
bgpAsnExtended: The device's ASN, if it is larger than that.
certificateArn: The private certificate in ACM that the device proves itself with.
deviceName: A name, which tells apart gateways that have one address and ASN.
