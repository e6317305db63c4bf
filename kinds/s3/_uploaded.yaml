# An object whose content is in the spec.
like: stored
create: { call: PutObject, shape: object_shape_put }
update:
  rewrite: { fields: [content, contentBase64, sourceHash, cacheControl, contentDisposition, contentEncoding,
      contentLanguage, contentType, metadata, websiteRedirect, storageClass, serverSideEncryption, kmsKeyId,
      bucketKeyEnabled, checksumAlgorithm] }
  etag: { fields: [etag],
      rules: [{ refuse: "etag is {old} in AWS and {new} in the spec, and follows from the content: remove it" }] }
calls:
  upload: { call: PutObject, version: If-Match, raced: [PreconditionFailed, ConditionalRequestConflict],
      with: { If-Match: "{raw.head.Headers.etag}" }, shape: object_shape_put }
unreadable: [&body [content, contentBase64], sourceHash]
drastic: *body
oneOf: { body: [*body, source] }
unset: { clear: [*body, sourceHash] }
refused: { source: "A file in the provider's own pod, which holds its credentials. Use content or contentBase64." }
fields:
  content: { send: null, same: same_content, private: true }
  contentBase64: { send: null, same: same_encoded_content, private: true }
  sourceHash: { send: null }
  checksumAlgorithm: { choices: [CRC32, CRC32C, CRC64NVME, MD5, SHA1, SHA256, SHA512] }
