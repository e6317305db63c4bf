customerMasterKeySpec: The type of key, such as RSA_2048; by default SYMMETRIC_DEFAULT.
customKeyStoreId: The CloudHSM or external key store that holds it.
xksKeyId: Its id in an external key store.
enableKeyRotation: Whether KMS rotates the key material.
rotationPeriodInDays: The days between rotations, from 90 to 2560; by default 365.
isEnabled: Whether the key can be used; by default true.
