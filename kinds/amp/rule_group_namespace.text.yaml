data: The rules, in the YAML that Prometheus takes. It is compared as text.
arn: Its ARN.
