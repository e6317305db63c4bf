apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: OriginRequestPolicy
metadata:
  name: example
spec:
  forProvider:
    comment: For the application
    cookiesConfig: { cookieBehavior: all }
    headersConfig: { headerBehavior: none }
    queryStringsConfig: { queryStringBehavior: none }
---
changes:
  - { comment: For the API, headersConfig: { headerBehavior: allViewer }, queryStringsConfig: { queryStringBehavior: all } }
drifts:
  - cookiesConfig: { cookieBehavior: whitelist, cookies: { items: [stray] } }
samples:
  - together: true
    values:
      cookiesConfig: { cookieBehavior: whitelist, cookies: { items: [session] } }
      headersConfig: { headerBehavior: whitelist, headers: { items: [Origin, Host] } }
      queryStringsConfig: { queryStringBehavior: whitelist, queryStrings: { items: [page] } }
