vpc: The VPC in which its names resolve. Cloud Map does not report it.
