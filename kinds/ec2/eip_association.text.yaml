allocationId: The address, by its allocation.
publicIp: The address itself, in place of allocationId.
instanceId: An instance that has one network interface.
networkInterfaceId: A network interface, in place of instanceId.
privateIpAddress: The private address that it stands for; by default the interface's first.
allowReassociation: Lets a create take the address away from what has it. Without this, AWS refuses.
