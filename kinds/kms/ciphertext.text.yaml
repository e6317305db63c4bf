keyId: The key's id, ARN or alias.
plaintextSecretRef: The key of a Secret that holds up to 4096 bytes of text. A new value is encrypted anew.
plaintextWoSecretRef: The same, but a new value is encrypted only when plaintextWoVersion changes.
plaintextWoVersion: Any text. Change it to have the value encrypted anew.
context: The encryption context, which a decryption must repeat.
ciphertextBlob: The result, in base64.
id: A label of the object's own. AWS does not see it.
