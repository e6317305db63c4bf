kind: LayerVersion
about: One version of an archive that functions lay under their code. A change publishes the next version, and deletes
  this one. The external name is the version's ARN.
is: [disposable, coexists]
identity: { by: aws, at: LayerVersionArn,
    pattern: "arn:[a-z-]+:lambda:[a-z0-9-]+:[0-9]{12}:layer:[A-Za-z0-9_-]+:[0-9]+" }
this: { LayerName: "{key.layerName}" }
gone: ResourceNotFoundException
create: { call: PublishLayerVersion, id: "{reply.LayerVersionArn}",
    reads: { versions: { call: ListLayerVersions, list: LayerVersions } } }
read: { call: GetLayerVersionByArn, with: { Arn: "{id}" }, list: null }
findByKey: { call: ListLayerVersions, with: { LayerName: "{key.layerName}" }, gone: ResourceNotFoundException,
    pick: pick_lost_version }
import: { under: { call: ListLayers, at: LayerName }, call: ListLayerVersions, with: { LayerName: "{id}" },
    gone: ResourceNotFoundException }
delete: { call: DeleteLayerVersion, with: { LayerName: "{id:6}", VersionNumber: "{id:7}" }, idempotent: true }
beforeCreate: note_last_version
beforeDelete:
  - { if: want.skipDestroy, release: true }
  # The read also finds a version that another account shares, and the delete would hit this account's namesake.
  - { if: "checkedAccount and not id = arn:{id:1}:lambda:{region}:{account}:layer:{id:6}:{id:7}", release: true }
onDelete: { if: not want.skipDestroy,
    destroys: "Without skipDestroy, the version is deleted, and only functions that have it already keep it" }
rights: [s3:GetObject, s3:GetObjectVersion]
key: [layerName]
needed: [s3Bucket, s3Key]
immutable: [layerName, s3Bucket, s3Key, sourceCodeHash, &optional [s3ObjectVersion, description, licenseInfo,
  compatibleRuntimes, compatibleArchitectures]]
unreadable: [s3Bucket, s3Key, s3ObjectVersion, sourceCodeHash]
local: [skipDestroy]
refused: { filename: It names a file of the provider's own pod; put the archive into S3. }
enum: [compatibleArchitectures]
unset: { clear: *optional, aws: [sourceCodeHash] }
fields:
  layerName: { text: "{id:6}", normal: normal_name }
  s3Bucket: { send: Content.S3Bucket }
  s3Key: { send: Content.S3Key }
  s3ObjectVersion: { send: Content.S3ObjectVersion, otherwise: "" }
  sourceCodeHash: { send: null, otherwise: "" }
  arn: { from: LayerVersionArn }
  codeSha256: { from: Content.CodeSha256 }
  sourceCodeSize: { from: Content.CodeSize }
  signingJobArn: { from: Content.SigningJobArn }
  signingProfileVersionArn: { from: Content.SigningProfileVersionArn }
