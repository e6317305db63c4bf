# A policy that cache behaviours name. CloudFront's own can be observed by their ids, and are not listed.
like: versioned
identity: { pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
findByKey: { with: { Type: custom } }
import: { with: { Type: custom } }
