imageScanningConfiguration: Scanning for vulnerabilities.
imageScanningConfiguration.scanOnPush: Whether each image is scanned when it is pushed.
forceDelete: Lets a delete destroy the repository's images.
arn: The repository's ARN.
registryId: The account whose registry holds it.
repositoryUrl: What its images' names start with.
