resourceShareArn: The share.
