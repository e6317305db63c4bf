from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source, summaries

LISTINGS = {"ListCertificates": summaries("CertificateSummaryList", CertificateArn="CertificateArn")}

SOURCES = [Source("Certificate.acm", "acm", "DescribeCertificate", "Certificate", "[CertificateArn]", LISTINGS)]

DEPARTURES = [
    Departure("Certificate.acm", NOT_PRINTED, INCOMPLETE, "its ARN was edited out", "^test_domain_validation$")
]
