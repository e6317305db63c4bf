predefinedMetricType: Its name, such as ECSServiceAverageCPUUtilization.
resourceLabel: For a load balancer's requests, the ends of its ARN and its target group's, joined by a slash.
