layerName: The name that the versions share.
s3Bucket: The bucket that holds the archive, in the layer's region.
s3Key: The archive's key in that bucket.
s3ObjectVersion: The archive's version; by default the latest when it is published.
sourceCodeHash: Any text. A new value publishes the archive again.
description: What the version holds.
licenseInfo: Its licence, as a name, a URL or the text.
compatibleRuntimes: The runtimes that it is listed under.
compatibleArchitectures: The instruction sets that it is listed under.
skipDestroy: Leaves a version when the next is published, or the object is deleted.
arn: The version's ARN.
layerArn: The layer's ARN, with no version.
version: The version's number.
createdDate: When it was published.
codeSha256: The archive's SHA-256, in base64.
sourceCodeSize: The archive's size in bytes.
signingJobArn: The job that signed the archive.
signingProfileVersionArn: The signing profile's version that it used.
