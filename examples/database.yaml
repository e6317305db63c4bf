# A PostgreSQL instance and an Aurora Serverless cluster in private subnets, each with a generated password.
#
# It needs the ProviderConfig "default" (providerconfig.yaml). The order of the objects does not matter.
# AWS charges for a database by the hour. Deleting these keeps no snapshot: for data that matters, set
# finalSnapshotIdentifier in place of skipFinalSnapshot.
#
#   kubectl apply -f examples/database.yaml
#   kubectl get secret orders-connection -n default -o jsonpath='{.data.endpoint}' | base64 -d
#   kubectl delete -f examples/database.yaml
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.4.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: data-a
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.4.0.0/24
    vpcIdRef:
      name: data
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: data-b
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1b
    cidrBlock: 10.4.1.0/24
    vpcIdRef:
      name: data
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: SubnetGroup
metadata:
  name: data
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs:
      - name: data-a
      - name: data-b
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: ParameterGroup
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    family: postgres16
    parameter:
      - name: log_min_duration_statement
        value: "500"
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    identifierPrefix: orders-
    engine: postgres
    engineVersion: "16"
    instanceClass: db.t4g.micro
    allocatedStorage: 20
    storageType: gp3
    storageEncrypted: true
    backupRetentionPeriod: 7
    username: app
    autoGeneratePassword: true
    passwordSecretRef:
      namespace: default
      name: orders-password
      key: password
    dbSubnetGroupNameRef:
      name: data
    parameterGroupNameRef:
      name: orders
    skipFinalSnapshot: true
  writeConnectionSecretToRef:
    namespace: default
    name: orders-connection
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterParameterGroup
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    family: aurora-postgresql16
    parameter:
      - name: rds.force_ssl
        value: "1"
---
apiVersion: rds.aws.upbound.io/v1beta2
kind: Cluster
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    engine: aurora-postgresql
    engineVersion: "16"
    storageEncrypted: true
    masterUsername: app
    autoGeneratePassword: true
    masterPasswordSecretRef:
      namespace: default
      name: reports-password
      key: password
    serverlessv2ScalingConfiguration:
      minCapacity: 0
      maxCapacity: 2
    dbSubnetGroupNameRef:
      name: data
    dbClusterParameterGroupNameRef:
      name: reports
    skipFinalSnapshot: true
  writeConnectionSecretToRef:
    namespace: default
    name: reports-connection
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: ClusterInstance
metadata:
  name: reports-1
spec:
  forProvider:
    region: us-east-1
    engine: aurora-postgresql
    instanceClass: db.serverless
    clusterIdentifierRef:
      name: reports
