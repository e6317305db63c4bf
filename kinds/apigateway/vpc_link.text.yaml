name: What the link is called.
description: What the link is for.
targetArns: The network load balancer, as a list of one.
