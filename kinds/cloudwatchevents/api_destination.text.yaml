connectionArn: The connection whose credentials it is called with.
invocationEndpoint: Its URL. A target fills in each * in the path.
httpMethod: The method of its requests.
invocationRateLimitPerSecond: The most requests in a second. By default 300.
description: What it is for.
