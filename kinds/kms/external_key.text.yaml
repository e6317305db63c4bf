keySpec: The type of key, such as RSA_2048; by default SYMMETRIC_DEFAULT.
