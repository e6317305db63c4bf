description: A note on the import. Only a create looks at it, and the status has AWS's own for the snapshot.
diskContainer: The disk image.
diskContainer.format: Its format, such as VMDK, VHD or RAW.
diskContainer.description: A note on it.
diskContainer.url: Where it is, as an s3:// or https:// URL.
diskContainer.userBucket: Where it is, by bucket and key.
diskContainer.userBucket.s3Bucket: The bucket.
diskContainer.userBucket.s3Key: The object's key.
roleName: "The role with which AWS reads the image. Default: vmimport."
clientData: Notes on how the image was uploaded.
clientData.comment: Any text.
clientData.uploadStart: When the upload began, in RFC 3339 form.
clientData.uploadEnd: When it ended.
clientData.uploadSize: Its size in GiB.
