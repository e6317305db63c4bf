name: Its name, which no other of the account has.
items: The ids of the public keys.
