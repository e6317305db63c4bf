apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: Function
metadata:
  name: example
spec:
  forProvider:
    runtime: cloudfront-js-1.0
    comment: Passes requests on
    codeSecretRef: { namespace: crossplane-system, name: function-code, key: value }
---
apiVersion: v1
kind: Secret
metadata:
  namespace: crossplane-system
  name: function-code
stringData:
  value: function handler(event) { return event.request; } // version
---
needs:
  store: { call: "cloudfront:CreateKeyValueStore", with: { Name: redirects } }
changes:
  - { runtime: cloudfront-js-2.0, comment: Redirects, keyValueStoreAssociations: ["${store.KeyValueStore.ARN}"] }
drifts:
  - comment: Unused
