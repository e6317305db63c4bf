description: What the rule is for.
eventPattern: The events that match, as JSON. It is compared by meaning.
scheduleExpression: When it fires, as cron(...) or rate(...). Only the default bus has schedules.
roleArn: The role with which it reaches its targets.
state: Whether it is in force.
isEnabled: The older way to set the state.
forceDestroy: Deletes it even if another of AWS's services manages it.
id: BUS/NAME, or on the default bus only the name.
