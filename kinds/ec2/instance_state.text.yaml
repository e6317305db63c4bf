instanceId: The instance.
state: The state to keep it in.
force: Stops it without letting it flush its disks.
