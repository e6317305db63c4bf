name: The container's name.
command: Its command.
cpu: Its CPU units.
memory: The MiB at which it is killed.
memoryReservation: The MiB that are set aside for it.
instanceType: The instance type of a job on several nodes.
environment: Its environment variables.
environment.name: The variable's name.
environment.value: Its value.
environmentFile: Files with more of those.
environmentFile.type: It must be s3.
environmentFile.value: The object's ARN.
resourceRequirement: What else it needs.
resourceRequirement.type: The resource, such as GPU.
resourceRequirement.value: How much of it.
