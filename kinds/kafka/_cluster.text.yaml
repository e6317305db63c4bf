clusterName: A name that no other cluster of the account and region has.
bootstrapBrokersSaslIam: The brokers that clients with IAM's authentication start from, parted by commas.
