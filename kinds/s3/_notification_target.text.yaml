id: A name for this entry. By default S3 makes one up.
events: The events, such as s3:ObjectCreated:*.
filterPrefix: Only for keys that start with this.
filterSuffix: Only for keys that end with this.
