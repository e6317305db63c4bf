name: A name that no other configuration of the account and region has.
description: What the latest revision is for.
kafkaVersions: The versions of Kafka that may use it.
serverProperties: The text of server.properties. It is compared byte for byte.
latestRevision: The number that a Cluster gives in configurationInfo to have these settings.
