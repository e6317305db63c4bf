username: The user's name. An import needs it too.
publicKey: An RSA public key of at least 2048 bits. A comment after it is not compared.
encoding: How publicKey is written.
sshPublicKeyId: The key's id, which is the user name for SSH.
fingerprint: The key's MD5 digest.
