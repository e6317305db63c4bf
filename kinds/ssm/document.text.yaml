documentType: What it is for.
content: The document. JSON is compared whatever its layout. A change makes a new version, which becomes the default.
documentFormat: How the content is written. The default is JSON.
versionName: A name for this version. Each new content needs a new one.
targetType: The type of resource that it runs on, such as /AWS::EC2::Instance.
attachmentsSource: Files that go with a version.
attachmentsSource.key: What sort of place the values name.
attachmentsSource.values: The place.
attachmentsSource.name: The file's name.
permissions: With whom it is shared. The key type is Share, and account_ids has ids joined by commas, or All.
arn: The document's ARN.
defaultVersion: The version that runs unless another is named.
latestVersion: The newest version.
