availabilityZone: The zone.
instanceType: The type of instance.
instancePlatform: Their operating system, such as Linux/UNIX.
instanceCount: How many instances it holds room for.
tenancy: Whether they share hardware with other accounts.
ebsOptimized: Whether they have bandwidth of their own to EBS.
endDateType: Whether it ends by itself.
endDate: When it ends, in RFC 3339 form.
outpostArn: The Outpost that has the capacity.
placementGroupArn: The cluster placement group that has it.
