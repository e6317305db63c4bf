predefinedMetricType: Which metric.
resourceLabel: For a load balancer's metric, the ends of the ARNs of the balancer and the target group,
    joined by a slash.
