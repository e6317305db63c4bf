id: The bucket's name, a colon and the configuration's name.
bucket: The bucket's name.
name: The configuration's name, unique in the bucket.
filter: Which objects it is for; by default all. Every condition must hold.
filter.prefix: Those whose keys start with this.
filter.tags: Those that have these tags.
