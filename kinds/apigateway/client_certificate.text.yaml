description: What the certificate is for.
pemEncodedCertificate: The certificate, for back ends to trust. AWS keeps the private key.
createdDate: When it was made.
expirationDate: When it runs out.
