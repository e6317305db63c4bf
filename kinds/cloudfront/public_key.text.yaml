name: Its name, which no other of the account has. By default it is made from the object's UID.
encodedKeySecretRef: The key, in PEM. Another key needs a new resource.
