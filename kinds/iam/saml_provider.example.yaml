apiVersion: iam.aws.upbound.io/v1beta1
kind: SAMLProvider
metadata:
  name: example
spec:
  forProvider:
    samlMetadataDocument: |
      <EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="https://idp.example.com/saml">
        <IDPSSODescriptor protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol">
          <KeyDescriptor use="signing"><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data><X509Certificate>
            MIIBfjCCASOgAwIBAgIUYNMVth6bYSToGd7WdGbUeNzCYK4wCgYIKoZIzj0EAwIw
            FDESMBAGA1UEAwwJdGhyb3dhd2F5MB4XDTI2MTIzMDEwMTYzOVoXDTM2MTIyNzEw
            MTYzOVowFDESMBAGA1UEAwwJdGhyb3dhd2F5MFkwEwYHKoZIzj0CAQYIKoZIzj0D
            AQcDQgAENmDC7sK5l0vPRZ7BzOsohrW1VYrPljxYbyW3ITcmE3EU/aG/pKB3/lFY
            skAm1fbEu846oLv4OrJKsp+L0mjSjKNTMFEwHQYDVR0OBBYEFH/ktvBP8pqprySA
            1pJ4pWfFsTH1MB8GA1UdIwQYMBaAFH/ktvBP8pqprySA1pJ4pWfFsTH1MA8GA1Ud
            EwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAJgQJHeBD1JjJtxQZNq5eSen
            krebOU+PYXuyNEbXzRZUAiEA3SgI9ow2lWO6GStYrzLVs/B7jaNgptwxY4yEElu8
            0vQ=
          </X509Certificate></X509Data></KeyInfo></KeyDescriptor>
          <SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-POST"
            Location="https://idp.example.com/sso"/>
        </IDPSSODescriptor>
      </EntityDescriptor>
---
changes:
  - samlMetadataDocument: |
      <EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="https://idp.example.com/saml">
        <IDPSSODescriptor protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol">
          <KeyDescriptor use="signing"><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data><X509Certificate>
            MIIBfjCCASOgAwIBAgIUYNMVth6bYSToGd7WdGbUeNzCYK4wCgYIKoZIzj0EAwIw
            FDESMBAGA1UEAwwJdGhyb3dhd2F5MB4XDTI2MTIzMDEwMTYzOVoXDTM2MTIyNzEw
            MTYzOVowFDESMBAGA1UEAwwJdGhyb3dhd2F5MFkwEwYHKoZIzj0CAQYIKoZIzj0D
            AQcDQgAENmDC7sK5l0vPRZ7BzOsohrW1VYrPljxYbyW3ITcmE3EU/aG/pKB3/lFY
            skAm1fbEu846oLv4OrJKsp+L0mjSjKNTMFEwHQYDVR0OBBYEFH/ktvBP8pqprySA
            1pJ4pWfFsTH1MB8GA1UdIwQYMBaAFH/ktvBP8pqprySA1pJ4pWfFsTH1MA8GA1Ud
            EwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAJgQJHeBD1JjJtxQZNq5eSen
            krebOU+PYXuyNEbXzRZUAiEA3SgI9ow2lWO6GStYrzLVs/B7jaNgptwxY4yEElu8
            0vQ=
          </X509Certificate></X509Data></KeyInfo></KeyDescriptor>
          <SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-POST"
            Location="https://idp.example.com/login"/>
        </IDPSSODescriptor>
      </EntityDescriptor>
