apiVersion: ec2.aws.upbound.io/v1beta2
kind: VPNConnection
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    type: ipsec.1
    customerGatewayIdRef: { name: office }
    vpnGatewayIdRef: { name: private }
  writeConnectionSecretToRef: { namespace: default, name: vpn }
---
apiVersion: v1
kind: Secret
metadata:
  name: vpn-keys
  namespace: default
stringData:
  first: throwaway_one
  second: throwaway_two
---
needs:
  office: ec2/customer_gateway
  private: { example: ec2/vpn_gateway, with: { vpcIdRef: null } }
  branch: { example: ec2/customer_gateway, with: { ipAddress: 203.0.113.20 } }
  hub: ec2/transit_gateway
start:
  tunnel1InsideCidr: 169.254.200.0/30
  tunnel1PresharedKeySecretRef: { namespace: default, name: vpn-keys, key: first }
  tunnel2PresharedKeySecretRef: { namespace: default, name: vpn-keys, key: second }
changes:
  - { vpnGatewayId: null, transitGatewayId: "${hub.id}", customerGatewayId: "${branch.id}" }
  - { localIpv4NetworkCidr: 192.168.0.0/16, remoteIpv4NetworkCidr: 10.0.0.0/8, tunnelBandwidth: large }
  - tunnel1DpdTimeoutAction: restart
    tunnel1DpdTimeoutSeconds: 45
    tunnel1EnableTunnelLifecycleControl: true
    tunnel1IkeVersions: [ikev1]
    tunnel1Phase1DhGroupNumbers: [19, 21]
    tunnel1Phase1EncryptionAlgorithms: [AES256]
    tunnel1Phase1IntegrityAlgorithms: [SHA2-256, SHA2-512]
    tunnel1Phase1LifetimeSeconds: 14000
    tunnel1Phase2DhGroupNumbers: [21]
    tunnel1Phase2EncryptionAlgorithms: [AES256-GCM-16]
    tunnel1Phase2IntegrityAlgorithms: [SHA2-384]
    tunnel1Phase2LifetimeSeconds: 1800
    tunnel1RekeyFuzzPercentage: 15
    tunnel1RekeyMarginTimeSeconds: 120
    tunnel1ReplayWindowSize: 156
    tunnel1StartupAction: start
  - tunnel2DpdTimeoutAction: none
    tunnel2DpdTimeoutSeconds: 60
    tunnel2EnableTunnelLifecycleControl: true
    tunnel2IkeVersions: [ikev2]
    tunnel2Phase1DhGroupNumbers: [19, 22]
    tunnel2Phase1EncryptionAlgorithms: [AES256]
    tunnel2Phase1IntegrityAlgorithms: [SHA2-256, SHA2-512]
    tunnel2Phase1LifetimeSeconds: 24000
    tunnel2Phase2DhGroupNumbers: [22]
    tunnel2Phase2EncryptionAlgorithms: [AES256-GCM-16]
    tunnel2Phase2IntegrityAlgorithms: [SHA2-384]
    tunnel2Phase2LifetimeSeconds: 2800
    tunnel2RekeyFuzzPercentage: 25
    tunnel2RekeyMarginTimeSeconds: 220
    tunnel2ReplayWindowSize: 256
    tunnel2StartupAction: start
  - tunnel1LogOptions: &logs
      cloudwatchLogOptions:
        logEnabled: true
        logGroupArn: arn:aws:logs:us-east-1:123456789012:log-group:vpn
        logOutputFormat: json
        bgpLogEnabled: true
        bgpLogGroupArn: arn:aws:logs:us-east-1:123456789012:log-group:bgp
        bgpLogOutputFormat: text
    tunnel2LogOptions: *logs
  - presharedKeyStorage: SecretsManager
  - { tunnelBandwidth: standard, presharedKeyStorage: Standard }
  - { transitGatewayId: null, vpnGatewayId: "${private.id}" }
drifts:
  - tunnel2IkeVersions: [ikev1, ikev2]
  - localIpv4NetworkCidr: 0.0.0.0/0
immutable: { tunnel1InsideCidr: 169.254.201.0/30 }
samples:
  - made: { vpnGatewayId: null, transitGatewayId: "${hub.id}", tunnelInsideIpVersion: ipv6, enableAcceleration: true,
        tunnel1InsideIpv6Cidr: "fd00:1::/126", tunnel2InsideIpv6Cidr: "fd00:2::/126" }
    values: { localIpv6NetworkCidr: "2001:db8:1::/48", remoteIpv6NetworkCidr: "2001:db8:2::/48" }
