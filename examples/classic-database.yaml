# A PostgreSQL instance in the classic API family, in the default VPC. It needs a ProviderConfig "default" of the group
# aws.crossplane.io. The password is generated, and kept in the connection Secret.
#
# AWS charges for a database by the hour. Deleting this one keeps no snapshot.
apiVersion: database.aws.crossplane.io/v1beta1
kind: RDSInstance
metadata:
  name: reports
spec:
  forProvider:
    region: us-east-1
    engine: postgres
    engineVersion: "16.4"
    dbInstanceClass: db.t4g.micro
    allocatedStorage: 20
    masterUsername: reports
    publiclyAccessible: false
    skipFinalSnapshotBeforeDeletion: true
  writeConnectionSecretToRef:
    name: reports-connection
    namespace: default
