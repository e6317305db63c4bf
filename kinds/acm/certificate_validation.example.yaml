apiVersion: acm.aws.upbound.io/v1beta1
kind: CertificateValidation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    certificateArnRef: { name: certificate }
---
needs:
  certificate: acm/certificate
  zone: { call: "route53:CreateHostedZone", with: { Name: example.com, CallerReference: validation } }
  proof:
    call: route53:ChangeResourceRecordSets
    with:
      HostedZoneId: ${zone.HostedZone.Id}
      ChangeBatch:
        Changes:
          - Action: CREATE
            ResourceRecordSet:
              Name: ${certificate.domainValidationOptions[0].resourceRecordName}
              Type: CNAME
              TTL: 60
              ResourceRecords: [{ Value: "${certificate.domainValidationOptions[0].resourceRecordValue}" }]
listed: false
importFields: [certificateArn]
remains: It only reads the certificate
skip:
  change: It has nothing to change
  namesake: It makes nothing, and so needs no proof
