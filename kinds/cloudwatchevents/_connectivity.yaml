needed: [resourceParameters, resourceParameters.resourceConfigurationArn]
