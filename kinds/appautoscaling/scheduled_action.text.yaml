name: The action's name within its target.
schedule: When it runs, as at(...), rate(...) or cron(...).
timezone: The IANA time zone of the schedule.
startTime: When a recurring schedule begins, in RFC 3339.
endTime: When it ends, in RFC 3339.
scalableTargetAction: The limits that it sets.
scalableTargetAction.minCapacity: The target's new least.
scalableTargetAction.maxCapacity: The target's new most.
arn: The action's ARN.
