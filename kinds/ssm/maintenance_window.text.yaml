name: A name for people.
description: A note for people.
schedule: When it opens, as cron(...), rate(...) or at(...).
scheduleTimezone: The schedule's IANA time zone.
scheduleOffset: How many days after each time of a cron schedule it opens, from 1 to 6.
duration: For how many hours it is open.
cutoff: How many hours before its end no further task starts.
startDate: From when it is active, in ISO 8601.
endDate: Until when it is active, in ISO 8601.
enabled: Whether it opens at all. The default is true.
allowUnassociatedTargets: Its tasks may name instances that are not its targets.
