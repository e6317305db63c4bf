minSize: The group's new minSize. At -1, or if a new action lacks it, that is left as it is.
maxSize: The group's new maxSize. At -1, or if a new action lacks it, that is left as it is.
desiredCapacity: The group's new desiredCapacity. At -1, or if a new action lacks it, that is left as it is.
startTime: When it runs, or first runs, in RFC 3339. With a recurrence, a time that has passed is no drift.
endTime: When it stops recurring, in RFC 3339.
recurrence: When it recurs, as five cron fields.
timeZone: The IANA time zone of the recurrence. The default is UTC.
arn: The action's ARN.
