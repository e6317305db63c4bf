name: The namespace's name. For DNS it is the domain.
description: What the namespace is for.
hostedZone: The id of the Route 53 zone that Cloud Map has made for it.
httpName: The name by which DiscoverInstances knows it.
