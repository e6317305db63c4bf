id: The account, a colon and the name.
accountId: The account that owns it, which S3 wants to be the ProviderConfig's.
