name: Its name, which no other of the account has.
encryptionEntities: What is encrypted.
encryptionEntities.items: The fields for each key.
encryptionEntities.items.publicKeyId: The key.
encryptionEntities.items.providerId: A label for the key's holder, which decrypting needs too.
encryptionEntities.items.fieldPatterns: The fields.
encryptionEntities.items.fieldPatterns.items: Their names, each of which may end in *.
