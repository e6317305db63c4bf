apiVersion: cloudwatchevents.aws.upbound.io/v1beta2
kind: Connection
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    authorizationType: API_KEY
    authParameters:
      apiKey:
        key: X-Api-Key
        valueSecretRef: { namespace: crossplane-system, name: billing-key, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: billing-key }
stringData: { value: an-api-key-for-billing }
---
changes:
  - { description: For billing, authParameters: { apiKey: { key: X-Key } } }
  - kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001
  - authorizationType: BASIC
    authParameters:
      apiKey: null
      basic: { username: shop, passwordSecretRef: &secret { namespace: crossplane-system, name: billing-key,
          key: value } }
  - authorizationType: OAUTH_CLIENT_CREDENTIALS
    invocationConnectivityParameters: &private
      resourceParameters:
        resourceConfigurationArn:
          arn:aws:vpc-lattice:us-east-1:123456789012:resourceconfiguration/rcfg-0123456789abcdef0
    authParameters:
      basic: null
      connectivityParameters: *private
      oauth: &oauth
        authorizationEndpoint: https://login.example.com/token
        httpMethod: POST
        clientParameters: { clientId: shop, clientSecretSecretRef: *secret }
drifts:
  - description: For shipping
samples:
  - beside: { authorizationType: OAUTH_CLIENT_CREDENTIALS, authParameters: { apiKey: null, oauth: *oauth } }
    values:
      authParameters:
        invocationHttpParameters: &parameters
          body: [{ key: shop, valueSecretRef: *secret, isValueSecret: true }]
          header: [{ key: X-Shop, valueSecretRef: *secret, isValueSecret: true }]
          queryString: [{ key: token, valueSecretRef: *secret, isValueSecret: true }]
        oauth: { oauthHttpParameters: *parameters }
