kind: Repository
about: A private repository of container images. Its name in AWS is the external name.
like: repository_settings
identity: { by: name, at: repositoryName, serial: createdAt }
this: { repositoryName: "{id}", resourceArn: "{raw.repositoryArn}" }
gone: RepositoryNotFoundException
create: CreateRepository
read: { call: DescribeRepositories, batch: repositoryNames, most: 100 }
reads: { images: { call: ListImages, with: { maxResults: 1 }, list: imageIds, paged: false,
    if: deleting and not want.forceDelete } }
delete: { call: DeleteRepository, with: { force: "{want.forceDelete?}" } }
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource }
update:
  PutImageTagMutability: { shape: shape_mutability, together: true,
      fields: [imageTagMutability, imageTagMutabilityExclusionFilter] }
  PutImageScanningConfiguration: [imageScanningConfiguration]
beforeDelete:
  - if: raw.images
    refuse: "the repository {id} holds images: delete them, or set forceDelete to true to delete them with it"
onDelete:
  - { if: want.forceDelete, destroys: "With forceDelete, all its images are deleted" }
  - { if: raw.images, refused: "Without forceDelete, AWS does not delete a repository that holds images" }
rights: [kms:CreateGrant, kms:DescribeKey, kms:RetireGrant]
immutable: [encryptionConfiguration]
local: [forceDelete]
unset: { clear: [imageScanningConfiguration] }
fields:
  arn: { from: repositoryArn }
  repositoryUrl: { from: repositoryUri }
