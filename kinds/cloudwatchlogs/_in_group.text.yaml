logGroupName: The log group that it belongs to.
applyOnTransformedLogs: Filter the events as the group's transformer leaves them, and not as they arrive.
