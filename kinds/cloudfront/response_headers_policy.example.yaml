apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: ResponseHeadersPolicy
metadata:
  name: example
spec:
  forProvider:
    name: example
    comment: The web site
    securityHeadersConfig:
      frameOptions: { frameOption: DENY, override: true }
---
changes:
  - { name: shop, comment: The shop, securityHeadersConfig: { frameOptions: { frameOption: SAMEORIGIN, override: false } } }
drifts:
  - securityHeadersConfig: { frameOptions: { frameOption: DENY } }
samples:
  - values:
      corsConfig:
        accessControlAllowCredentials: true
        accessControlAllowHeaders: { items: [authorization] }
        accessControlAllowMethods: { items: [GET, HEAD] }
        accessControlAllowOrigins: { items: ["https://example.com"] }
        accessControlExposeHeaders: { items: [etag] }
        accessControlMaxAgeSec: 600
        originOverride: true
      serverTimingHeadersConfig: { enabled: true, samplingRate: 12.5 }
      customHeadersConfig: { items: [{ header: x-from, value: edge, override: true }, { header: x-by, value: us, override: false }] }
      removeHeadersConfig: { items: [{ header: x-powered-by }] }
  - beside: { customHeadersConfig: { items: [{ header: x-from, value: edge, override: true }] } }
    values:
      securityHeadersConfig:
        frameOptions: { frameOption: SAMEORIGIN, override: true }
        contentSecurityPolicy: { contentSecurityPolicy: "default-src 'self'", override: true }
        contentTypeOptions: { override: true }
        referrerPolicy: { referrerPolicy: same-origin, override: true }
        strictTransportSecurity: { accessControlMaxAgeSec: 31536000, includeSubdomains: true, preload: true, override: true }
        xssProtection: { protection: true, modeBlock: true, override: true }
  - beside: { securityHeadersConfig: { xssProtection: { protection: true, override: false } } }
    values: { securityHeadersConfig: { xssProtection: { reportUri: "https://example.com/report" } } }
    kept: [securityHeadersConfig, securityHeadersConfig.xssProtection]
