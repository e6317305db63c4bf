apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: IdentityProvider
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    providerName: company
    providerType: OIDC
    providerDetails: { client_id: app, authorize_scopes: openid, attributes_request_method: GET,
        oidc_issuer: "https://login.example.com" }
    attributeMapping: { email: email }
---
needs:
  pool: cognitoidp/user_pool
changes:
  - providerDetails: { authorize_scopes: openid email }
  - { attributeMapping: { name: name }, idpIdentifiers: [example.com] }
drifts:
  - providerDetails: { client_id: other }
immutable: { providerName: other }
