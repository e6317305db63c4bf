apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: FieldLevelEncryptionConfig
metadata:
  name: example
spec:
  forProvider:
    comment: Payments
    contentTypeProfileConfig:
      forwardWhenContentTypeIsUnknown: true
      contentTypeProfiles:
        items: [{ contentType: application/x-www-form-urlencoded, format: URLEncoded }]
    queryArgProfileConfig: { forwardWhenQueryArgProfileIsUnknown: true }
---
needs:
  profile: cloudfront/field_level_encryption_profile
changes:
  - comment: Patients
    contentTypeProfileConfig: { forwardWhenContentTypeIsUnknown: false }
    queryArgProfileConfig: { forwardWhenQueryArgProfileIsUnknown: false }
drifts:
  - contentTypeProfileConfig: { forwardWhenContentTypeIsUnknown: true }
samples:
  - values:
      contentTypeProfileConfig:
        contentTypeProfiles:
          items: [{ contentType: application/x-www-form-urlencoded, format: URLEncoded, profileId: "${profile.id}" }]
      queryArgProfileConfig: { queryArgProfiles: { items: [{ queryArg: card, profileId: "${profile.id}" }] } }
notChanged:
  "*.format *.contentType": CloudFront takes only one value
skip:
  namesake: Two can exist side by side
