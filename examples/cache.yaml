# A Valkey cache with a replica, TLS and a generated token. Its hosts, port and token are published in the Secret
# cache-connection. AWS charges by the hour for the two nodes.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: cache
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.70.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: cache
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.70.1.0/24
    vpcIdRef:
      name: cache
---
apiVersion: elasticache.aws.upbound.io/v1beta1
kind: SubnetGroup
metadata:
  name: cache
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs:
      - name: cache
---
apiVersion: elasticache.aws.upbound.io/v1beta2
kind: ReplicationGroup
metadata:
  name: cache
spec:
  forProvider:
    region: us-east-1
    description: Rendered pages
    engine: valkey
    nodeType: cache.t4g.micro
    numCacheClusters: 2
    automaticFailoverEnabled: true
    subnetGroupNameRef:
      name: cache
    transitEncryptionEnabled: true
    autoGenerateAuthToken: true
    authTokenSecretRef:
      namespace: crossplane-system
      name: cache-token
      key: token
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: cache-connection
