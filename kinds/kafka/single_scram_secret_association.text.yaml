secretArn: The secret. Its name starts with AmazonMSK_, and a key of your own encrypts it.
