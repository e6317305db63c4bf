"""CloudFront, after its API reference."""

from rig.front import backend

backend.serve("ministack", "cloudfront")
