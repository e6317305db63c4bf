# A bucket that belongs to a namespace. Its connection Secret is written there too. With no providerConfigRef it uses
# the ClusterProviderConfig "default" of aws.m.upbound.io, whose spec is that of providerconfig.yaml.
apiVersion: s3.aws.m.upbound.io/v1beta1
kind: Bucket
metadata:
  name: example-team-uploads
  namespace: default
spec:
  forProvider:
    region: us-east-1
  writeConnectionSecretToRef:
    name: uploads
