dbProxyName: The proxy.
connectionPoolConfig: How connections to the database are pooled.
connectionPoolConfig.maxConnectionsPercent: The share of the database's connections that the pool may take.
connectionPoolConfig.maxIdleConnectionsPercent: The share that it may keep idle, which cannot be the greater.
connectionPoolConfig.connectionBorrowTimeout: Seconds that a client waits for a connection.
connectionPoolConfig.initQuery: SQL that is run on each new connection.
connectionPoolConfig.sessionPinningFilters: With EXCLUDE_VARIABLE_SETS, a SET ties no client to its connection.
