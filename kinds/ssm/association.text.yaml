name: The document's name or ARN.
documentVersion: A number, $LATEST or $DEFAULT.
parameters: One value for each of the document's parameters.
targets: The instances or resources.
automationTargetParameterName: For an Automation document, the parameter that takes each target.
associationName: A name for people.
scheduleExpression: When it runs again, as cron(...) or rate(...).
applyOnlyAtCronInterval: It does not also run when it is made or changed.
calendarNames: Change calendars that must be open.
maxConcurrency: On how many targets it runs at once, as a number or a percentage.
maxErrors: After how many failures it stops, as a number or a percentage.
complianceSeverity: How much it matters when it fails.
syncCompliance: Whether its runs set the compliance status, or you do.
outputLocation: Where the output goes.
outputLocation.s3BucketName: The bucket.
outputLocation.s3KeyPrefix: What the objects' keys start with.
outputLocation.s3Region: The bucket's region.
waitForSuccessTimeoutSeconds: How long a new association's Ready waits for its first run to succeed.
associationId: The association's id.
arn: The association's ARN.
