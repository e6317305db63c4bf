source: The id or ARN of what the path starts at, such as an instance, an interface or a gateway.
sourceIp: One of the source's addresses.
destination: The id or ARN of what it ends at.
destinationIp: One of the destination's addresses.
destinationPort: The port there.
protocol: tcp or udp.
filterAtSource: Counts only these packets, as they leave the source.
filterAtDestination: Counts only these packets, as they reach the destination.
