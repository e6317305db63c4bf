# With a pgpKey, what the create reveals is kept only encrypted, in progress. The status's copies are keys, so that those
# which upstream made are kept too.
key: [pgpKey, keyFingerprint, encryptedSecret, encryptedSesSmtpPasswordV4, encryptedPassword]
notLateInit: [pgpKey]
unset: { clear: [pgpKey] }
fields:
  pgpKey: { needed: false, send: null, text: "{key.pgpKey?}" }
  keyFingerprint encryptedSecret encryptedSesSmtpPasswordV4 encryptedPassword: { needed: false, immutable: false }
  keyFingerprint: { text: "{progress.encrypted.fingerprint|key.keyFingerprint?}" }
  encryptedSecret: { text: "{progress.encrypted.secret|key.encryptedSecret?}" }
  encryptedSesSmtpPasswordV4: { text: "{progress.encrypted.ses_smtp_password_v4|key.encryptedSesSmtpPasswordV4?}" }
  encryptedPassword: { text: "{progress.encrypted.password|key.encryptedPassword?}" }
