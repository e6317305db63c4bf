networkInterfaceId: The interface.
instanceId: The instance, in the interface's availability zone.
deviceIndex: The interface's place among the instance's, from 1.
networkCardIndex: The card, for a type of instance that has several; by default 0.
attachmentId: The same as id.
status: The attachment's state.
