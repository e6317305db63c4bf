bucket: The bucket, which must have ACLs enabled.
prefix: What the keys of the files start with.
