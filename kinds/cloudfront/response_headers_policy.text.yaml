name: Its name, which no other response headers policy of the account has.
corsConfig: The headers for cross-origin requests.
corsConfig.accessControlAllowOrigins: The origins that may make them.
corsConfig.accessControlAllowHeaders: The headers that they may have.
corsConfig.accessControlAllowMethods: The methods that they may use, or ALL.
corsConfig.accessControlAllowCredentials: Whether they may carry credentials.
corsConfig.accessControlExposeHeaders: The headers of a response that a script may read.
corsConfig.accessControlMaxAgeSec: The seconds that a browser may keep the answer to a preflight request for.
corsConfig.originOverride: Whether these take the place of the origin's headers.
securityHeadersConfig: The headers that tell a browser how to protect the page.
securityHeadersConfig.xssProtection: X-XSS-Protection.
securityHeadersConfig.frameOptions: X-Frame-Options.
securityHeadersConfig.referrerPolicy: Referrer-Policy.
securityHeadersConfig.contentSecurityPolicy: Content-Security-Policy.
securityHeadersConfig.contentTypeOptions: X-Content-Type-Options, with the value nosniff.
securityHeadersConfig.strictTransportSecurity: Strict-Transport-Security.
serverTimingHeadersConfig: The header Server-Timing.
serverTimingHeadersConfig.enabled: Whether it is added.
serverTimingHeadersConfig.samplingRate: The percentage of responses that get it.
customHeadersConfig: Further headers to add.
customHeadersConfig.items: Each with its value, and whether it takes the place of the origin's.
removeHeadersConfig: Headers to remove.
removeHeadersConfig.items: Each by its name.
