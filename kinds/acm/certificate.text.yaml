domainName: The name to request a certificate for, which may start with "*.".
subjectAlternativeNames: Further names that it covers. domainName is always among them, whether it is listed or not.
validationMethod: "How control of the names is shown for a public certificate: DNS or EMAIL. Any other reports NONE."
validationOption: Where the validation mails go.
validationOption.domainName: One of the certificate's names.
validationOption.validationDomain: That name or a domain above it, whose administrators get the mail.
keyAlgorithm: The type of key that ACM makes, such as RSA_2048 or EC_prime256v1.
options: Settings of a requested certificate.
options.certificateTransparencyLoggingPreference: Whether it is entered in the public logs, ENABLED or DISABLED.
options.export: Whether its private key can be exported, ENABLED or DISABLED. AWS charges for such a certificate.
certificateAuthorityArn: The private authority that issues it. Its names are then not validated.
earlyRenewalDuration: How long before it expires an eligible certificate is renewed, as "P90D", "P1Y2M" or "2160h".
certificateBody: A certificate to import, in PEM. A new one takes the old one's place under the same ARN.
certificateChain: The certificates between certificateBody and its root, in PEM.
privateKeySecretRef: The private key of certificateBody, in PEM with no passphrase.
privateKeyWoVersion: Has no effect, since a new key is noticed without it.
arn: The certificate's ARN.
status: Its state in ACM, such as PENDING_VALIDATION or ISSUED.
type: AMAZON_ISSUED, PRIVATE or IMPORTED.
domainValidationOptions: The DNS record that validates each name. It is here while the certificate is still pending.
validationEmails: The addresses that got a validation mail.
pendingRenewal: Whether earlyRenewalDuration makes a renewal due.
