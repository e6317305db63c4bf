from recordings.sources import Source, summaries

LISTINGS = {"ListCertificates": summaries("CertificateSummaryList", CertificateArn="CertificateArn")}

SOURCES = [Source("Certificate.acm", "acm", "DescribeCertificate", "Certificate", "[CertificateArn]", LISTINGS)]
