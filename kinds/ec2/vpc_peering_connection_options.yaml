kind: VPCPeeringConnectionOptions
about: The DNS options of a peering connection that has been accepted. Deleting the object leaves them as they are.
like: [peering_read, peering_options]
is: [disposable, coexists, part]
identity: { family: pcx-options }
