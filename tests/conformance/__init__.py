"""The life test against an AWS account that its user names. docs/conformance.md is its manual."""
