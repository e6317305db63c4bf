qualifier: One of its aliases or versions; by default $LATEST.
input: The event, as JSON. No message, event or plan quotes it.
triggers: Any values. A change invokes the function again.
tenantId: The tenant, for a function that keeps tenants apart.
lifecycleScope: With CRUD, the event also tells whether the object was created, updated or deleted, and what the last
  input was, and deleting the object invokes the function.
terraformKey: With CRUD, the key of the event under which that stands; by default tf.
result: What the function returned, up to 16 KiB.
