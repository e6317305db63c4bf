corsRule: The rules, which are compared in any order.
corsRule.id: A name for the rule.
corsRule.allowedHeaders: The headers that a request may have.
corsRule.allowedMethods: The methods that it may use, of GET, PUT, HEAD, POST and DELETE.
corsRule.allowedOrigins: The origins that it may come from.
corsRule.exposeHeaders: The headers of the reply that a script may read.
corsRule.maxAgeSeconds: How long a browser may keep the answer to a preflight request.
