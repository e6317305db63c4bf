engine: valkey or redis.
userIds: Its users. For redis, one of them must have the name default.
