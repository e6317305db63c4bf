name: Its name, which no other cache policy of the account has.
minTtl: The fewest seconds that a response is kept for, whatever its headers say. By default 0.
defaultTtl: The seconds that a response is kept for if its headers do not say. By default a day.
maxTtl: The most seconds that a response is kept for. By default a year.
parametersInCacheKeyAndForwardedToOrigin: The parts of a request that make up the cache key. The origin gets them too.
parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingGzip: Whether responses in gzip are asked for and kept apart.
parametersInCacheKeyAndForwardedToOrigin.enableAcceptEncodingBrotli: Whether responses in Brotli are asked for and kept apart.
