roleArn: The role that the database assumes.
featureName: What the role is for, such as s3Import.
