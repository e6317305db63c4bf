operatingSystem: The operating system.
baselineId: The id or ARN of a baseline for it.
