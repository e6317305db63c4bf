name: What the key is called. Several may have one name.
description: Whom or what the key is for.
enabled: "Whether requests with the key are accepted. Default: true."
customerId: The AWS Marketplace customer whom its use is billed to.
valueSecretRef: The key's value, of 20 to 128 characters. Without it AWS chooses one. A new value needs a new key.
createdDate: When it was made.
lastUpdatedDate: When it was last changed.
