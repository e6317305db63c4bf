replicationConfiguration: What is copied, and where.
replicationConfiguration.rule: The rules, each of which applies by itself.
replicationConfiguration.rule.destination: The registries that get a copy.
replicationConfiguration.rule.destination.region: Such a registry's region.
replicationConfiguration.rule.destination.registryId: Its account. Another account must allow it in a RegistryPolicy.
replicationConfiguration.rule.repositoryFilter: The repositories to copy; by default all.
replicationConfiguration.rule.repositoryFilter.filter: What their names start with.
replicationConfiguration.rule.repositoryFilter.filterType: How the filter is read.
