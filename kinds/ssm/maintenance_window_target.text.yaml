resourceType: INSTANCE or RESOURCE_GROUP.
targets: Which ones.
ownerInformation: Text for the events of tasks that run on them.
