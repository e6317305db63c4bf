certificateArn: The certificate to wait for.
validationRecordFqdns: The names of the DNS records that were made for it. Synced names any that a pending certificate
  needs beside them.
