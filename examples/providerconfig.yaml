# Tells trimtab whom to call AWS as. Objects with no providerConfigRef use the ProviderConfig named "default".
#
# The Secret holds an AWS credentials file:
#
#   [default]
#   aws_access_key_id = ...
#   aws_secret_access_key = ...
#
#   kubectl create namespace crossplane-system
#   kubectl create secret generic aws-credentials -n crossplane-system --from-file=credentials=FILE
apiVersion: aws.upbound.io/v1beta1
kind: ProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: aws-credentials
      key: credentials
  # To call an emulator in place of AWS:
  # endpoint:
  #   url:
  #     type: Static
  #     static: http://127.0.0.1:4566
