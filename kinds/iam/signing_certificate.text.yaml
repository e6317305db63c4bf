userName: The user's name.
certificateBody: The certificate, in PEM.
certificateId: The id that IAM gave the certificate.
