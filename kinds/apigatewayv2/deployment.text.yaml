description: What it has. Changing this takes no new snapshot.
autoDeployed: Whether a stage made it by itself.
