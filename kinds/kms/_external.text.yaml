keyMaterialBase64SecretRef: The key of a Secret that holds the key material, in base64. Without it the key waits for an
  import.
validTo: When KMS deletes the material, in RFC 3339 and within a year. By default it never does.
enabled: Whether the key can be used, once it has material. An import of material enables it.
expirationModel: Whether the material expires.
keyState: The key's state, such as PendingImport.
