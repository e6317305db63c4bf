virtualMfaDeviceName: The device's name.
path: What stands before the name in the ARN; by default /.
arn: The device's ARN.
serialNumber: The same.
userName: The user for whom it has been enabled.
enableDate: When it was enabled.
base32StringSeed: Empty, since the seed is a secret. The connection Secret has it.
qrCodePng: Empty, since the picture shows the seed. The connection Secret has it.
