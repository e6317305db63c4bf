"""ElastiCache, beside the replication groups and subnet groups of elasticache.py."""
