resourceParameters: The way there through VPC Lattice.
resourceParameters.resourceConfigurationArn: The resource configuration that stands for the endpoint.
