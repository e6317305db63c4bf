apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: CachePolicy
metadata:
  name: example
spec:
  forProvider:
    name: example
    comment: Static files
    parametersInCacheKeyAndForwardedToOrigin:
      cookiesConfig: { cookieBehavior: none }
      headersConfig: { headerBehavior: none }
      queryStringsConfig: { queryStringBehavior: none }
---
changes:
  - { name: pages, comment: Pages, minTtl: 1, defaultTtl: 600, maxTtl: 100000 }
  - parametersInCacheKeyAndForwardedToOrigin:
      cookiesConfig: { cookieBehavior: allExcept, cookies: { items: [tracker] } }
      queryStringsConfig: { queryStringBehavior: all }
drifts:
  - { name: other, defaultTtl: 5 }
samples:
  - values:
      parametersInCacheKeyAndForwardedToOrigin: { enableAcceptEncodingGzip: true, enableAcceptEncodingBrotli: true }
  - together: true
    values:
      parametersInCacheKeyAndForwardedToOrigin:
        cookiesConfig: { cookieBehavior: whitelist, cookies: { items: [session] } }
        headersConfig: { headerBehavior: whitelist, headers: { items: [Origin, Host] } }
        queryStringsConfig: { queryStringBehavior: whitelist, queryStrings: { items: [page] } }
