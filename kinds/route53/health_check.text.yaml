referenceName: Up to 27 characters to know the check by, which start its caller reference.
ipAddress: The endpoint's address. It can change, but a check cannot gain or lose one.
port: The endpoint's port; by default 80 for HTTP and 443 for HTTPS.
type: HTTP, HTTPS, HTTP_STR_MATCH, HTTPS_STR_MATCH, TCP, CALCULATED, CLOUDWATCH_METRIC or RECOVERY_CONTROL.
resourcePath: The path to ask for.
fqdn: The endpoint's name. Beside ipAddress it is only the Host header.
searchString: Text that the first 5,120 bytes of the reply must have, for the STR_MATCH types.
requestInterval: The seconds between one checker's requests, 10 or 30.
failureThreshold: How many results in a row it takes to change the verdict.
measureLatency: Records how long the endpoint takes.
invertHealthcheck: Turns the verdict round.
disabled: Stops the checks. The endpoint then counts as healthy.
childHealthThreshold: How many of the children must be healthy.
childHealthchecks: The checks that a CALCULATED one sums up.
enableSni: Names the host in the TLS handshake.
regions: Three or more regions to check from; by default all.
cloudwatchAlarmRegion: The alarm's region.
cloudwatchAlarmName: The alarm that a CLOUDWATCH_METRIC check follows.
insufficientDataHealthStatus: The verdict while the alarm lacks data. It is Healthy, Unhealthy or LastKnownStatus.
routingControlArn: The routing control that a RECOVERY_CONTROL check follows.
triggers: Any values. When they change, Route 53 reads the alarm's settings again.
tags: The check's tags. Others are removed, except AWS's own.
arn: The check's ARN.
