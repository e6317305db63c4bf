kind: Object
about: An object in a bucket, with its content in the spec. The external name is BUCKET/KEY.
like: uploaded
