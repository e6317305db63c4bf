objectLockEnabled: Always Enabled. The bucket must be versioned.
rule: What holds for a new object that names no retention of its own.
rule.defaultRetention: How it is kept.
rule.defaultRetention.mode: With COMPLIANCE nobody can delete it early, not even the account's root user.
rule.defaultRetention.days: For how many days.
rule.defaultRetention.years: For how many years.
tokenSecretRef: A token from AWS for locking an existing bucket, which S3 no longer needs.
