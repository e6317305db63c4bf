kind: BucketObject
about: The older form of Object, with the same behaviour. The external name is BUCKET/KEY.
like: uploaded
