apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-trimtab
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Manages AWS resources from the manifests of provider-upjet-aws, without Terraform.
spec:
  capabilities:
    - SafeStart
