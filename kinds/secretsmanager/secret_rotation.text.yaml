secretId: The secret's ARN or name.
rotationLambdaArn: The function that makes the new value. A secret that another service manages needs none.
rotationRules: When to rotate.
rotationRules.automaticallyAfterDays: The days between rotations.
rotationRules.scheduleExpression: A cron() or rate() expression, in UTC, in place of a number of days.
rotationRules.duration: How long the window for a rotation stays open, such as 3h.
rotateImmediately: Whether the secret is also rotated whenever these settings are sent; by default true.
rotationEnabled: Whether rotation is on.
