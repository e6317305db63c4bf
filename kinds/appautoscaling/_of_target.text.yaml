serviceNamespace: The service of what is scaled, such as ecs or dynamodb.
resourceId: What is scaled, such as service/CLUSTER/NAME or table/NAME.
scalableDimension: Which of its numbers, such as ecs:service:DesiredCount.
