secretArnList: The secrets' ARNs. Any other secret is taken away from the cluster.
