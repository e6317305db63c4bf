vpcPeeringConnectionId: The connection.
