# What a packet must have at one end of a NetworkInsightsPath.
whole: [sourcePortRange, destinationPortRange]
