context: A value that AWS has reserved.
excessCapacityTerminationPolicy: Whether instances are terminated when the target falls below what is running.
replaceUnhealthyInstances: Replaces instances that fail their health checks.
terminateInstancesWithExpiration: Terminates the instances at validUntil.
validFrom: When it begins to launch, in RFC 3339 form.
validUntil: When it stops launching.
launchTemplateConfig: The templates to launch from.
launchTemplateConfig.launchTemplateSpecification: A template.
launchTemplateConfig.launchTemplateSpecification.version: A number, $Latest or $Default.
