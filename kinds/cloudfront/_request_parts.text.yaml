headersConfig: Which headers count.
headersConfig.headerBehavior: Whether the list of headers applies, and how.
headersConfig.headers: The headers that the behaviour is about.
headersConfig.headers.items: Their names.
cookiesConfig: Which cookies count.
cookiesConfig.cookieBehavior: none, all, whitelist for those listed, or allExcept for the others.
cookiesConfig.cookies: The cookies that the behaviour is about.
cookiesConfig.cookies.items: Their names.
queryStringsConfig: Which arguments of the query count.
queryStringsConfig.queryStringBehavior: none, all, whitelist for those listed, or allExcept for the others.
queryStringsConfig.queryStrings: The arguments that the behaviour is about.
queryStringsConfig.queryStrings.items: Their names.
