apiVersion: route53.aws.upbound.io/v1beta1
kind: HealthCheck
metadata:
  name: example
spec:
  forProvider:
    referenceName: twenty-seven-characters-max
    type: HTTPS_STR_MATCH
    ipAddress: 2001:db8::1
    searchString: well
---
needs:
  child: &child { call: "route53:CreateHealthCheck", with: { CallerReference: child,
      HealthCheckConfig: { Type: CALCULATED } } }
changes:
  - { ipAddress: "2001:db8::2", port: 8443, fqdn: shop.example, resourcePath: "/health?a=1&b=2", searchString: fine }
  - { failureThreshold: 5, invertHealthcheck: true, disabled: true, enableSni: false }
  - regions: [us-east-1, us-west-1, eu-west-1]
drifts:
  - { disabled: false, fqdn: other.example }
immutable: { type: HTTP_STR_MATCH }
samples:
  - made: { type: CALCULATED, ipAddress: null, searchString: null, childHealthThreshold: 0 }
    values: { childHealthchecks: ["${child.HealthCheck.Id}"], childHealthThreshold: 1 }
  - made: { type: CLOUDWATCH_METRIC, ipAddress: null, searchString: null, cloudwatchAlarmName: load,
        cloudwatchAlarmRegion: us-east-1 }
    values: { cloudwatchAlarmName: errors, cloudwatchAlarmRegion: eu-west-1, insufficientDataHealthStatus: Unhealthy,
        triggers: { threshold: "5" } }
notCleared:
  ipAddress: AWS cannot take it off a check
skip:
  namesake: Two can exist side by side
