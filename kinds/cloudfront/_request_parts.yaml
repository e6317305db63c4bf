# Which headers, cookies and query strings of a request a policy takes.
needed: [cookiesConfig, cookiesConfig.cookieBehavior, headersConfig, headersConfig.headerBehavior, queryStringsConfig,
  queryStringsConfig.queryStringBehavior]
enum: [cookiesConfig.cookieBehavior, headersConfig.headerBehavior, queryStringsConfig.queryStringBehavior]
unset: { clear: [cookiesConfig.cookies, headersConfig.headers, queryStringsConfig.queryStrings] }
