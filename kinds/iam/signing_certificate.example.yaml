apiVersion: iam.aws.upbound.io/v1beta1
kind: SigningCertificate
metadata:
  name: example
spec:
  forProvider:
    userName: ${robot.id}
    status: Inactive
    certificateBody: |-
      -----BEGIN CERTIFICATE-----
      MIIDCTCCAfGgAwIBAgIUW7WRdsa5F3gG1W+hcmp0QqBy31cwDQYJKoZIhvcNAQEL
      BQAwFDESMBAGA1UEAwwJdGhyb3dhd2F5MB4XDTI2MTIzMDEwMTYzOVoXDTM2MTIy
      NzEwMTYzOVowFDESMBAGA1UEAwwJdGhyb3dhd2F5MIIBIjANBgkqhkiG9w0BAQEF
      AAOCAQ8AMIIBCgKCAQEAnrO+SAhMEtvfi8c+gIagOcugy2ero+IVMMyaWieks+d9
      LSfV9fqHe5wx7k1IhQIAex7G5X+1m0bPR4lUf5PaRn6SCBhCzHGC9X1A31BhvaSi
      o0PnKZrVGFA/PuJDUcNONO+M4pDwy/XXqt472EPOwz2ZyRkV9NJmXlPTE5fzBok1
      krvLpV9gz0bTU0QhgyPcOLkr2SRpbB9kBLOwKkqowkmHUAEbfZmuotQU/UrNrXjP
      /FGDnCf7jHdWBbPyNifP3RYzrFluJICh41Ucn9hD/TFjKKiZHJoHj6lEcSC+l7/L
      rpNgR0WF0g9pE1iZpf7TbxOh7Rief5Qmf7C/HET6cQIDAQABo1MwUTAdBgNVHQ4E
      FgQUkhoMA+Pc3WtLcRL988d3TaG/IPowHwYDVR0jBBgwFoAUkhoMA+Pc3WtLcRL9
      88d3TaG/IPowDwYDVR0TAQH/BAUwAwEB/zANBgkqhkiG9w0BAQsFAAOCAQEASqvx
      uVZZskF0+YW72wOeTQf8OtJs4FYhm4ocm8XzdD5H/DuT/pRT+JaKTwLXsszcx4xn
      LEgG382rgx454qJXsLb2DoJ/NPDsZPk03vUj9US7vkedWXjCowG+libwp7haZ0QC
      Kf1+aB7pUbec4HxtAtnA2QuPF6zNWY+W0FhLyQFUr4wuGRtZ+CnTHMzNGElsAWaO
      BPlbPB9Yw9ujsnylNYXC2AkVsy2mw/pUVlx2l3/C5AsffyvibbMghqp3P8vPHDVT
      c8atI6EIO2WrDq3gnPN20v7/+Dz+mlfxs0/L+2+GLnUxJgUpw/hDTlFeTIw0xaX+
      48X0QoJ/i5J+dX2UzQ==
      -----END CERTIFICATE-----
---
needs:
  robot: iam/user
changes:
  - status: Active
drifts:
  - status: Inactive
immutable: { userName: another }
