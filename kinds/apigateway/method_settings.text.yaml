stageName: The stage's name.
methodPath: A resource's path without its first slash, and an HTTP method, such as pets/GET. */* is all methods.
settings: What holds for those methods.
settings.metricsEnabled: Whether each method has its own metrics in CloudWatch.
settings.loggingLevel: OFF, ERROR or INFO. Logging needs the role of the region's Account.
settings.dataTraceEnabled: Whether the logs have whole requests and answers, secrets included.
settings.throttlingBurstLimit: "How many requests may come at once. Default: -1, which is no limit of its own."
settings.throttlingRateLimit: "How many may come each second. Default: -1, which is no limit of its own."
settings.cachingEnabled: Whether answers are cached, if the stage has a cache.
settings.cacheTtlInSeconds: How long they are cached.
settings.cacheDataEncrypted: Whether they are encrypted in the cache.
settings.requireAuthorizationForCacheControl: Whether a client needs permission to bypass the cache.
settings.unauthorizedCacheControlHeaderStrategy: What happens to a client that tries without it.
