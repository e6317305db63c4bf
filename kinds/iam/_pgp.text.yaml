pgpKey: An OpenPGP public key, as `gpg --export | base64` gives it. The secret then goes only to the status, encrypted.
keyFingerprint: The fingerprint of pgpKey.
encryptedSecret: The secret, encrypted for pgpKey, in base64.
encryptedSesSmtpPasswordV4: The SMTP password for SES, encrypted for pgpKey, in base64.
encryptedPassword: The password, encrypted for pgpKey, in base64.
