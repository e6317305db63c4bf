from oracle.reasons import FILLED, NONE
from oracle.terraform import Terraform

KINDS = {
    "LBTargetGroup.elbv2": Terraform(unread=["lambda_multi_value_headers_enabled", "proxy_protocol_v2"]),
    "LBTrustStore.elbv2": Terraform(unread=["ca_certificates_bundle_s3_bucket", "ca_certificates_bundle_s3_key"]),
}

DEPARTURES = {
    "LBListener.elbv2": {"port": FILLED, "routingHttp* defaultAction.authenticate*": NONE},
    "LBListenerRule.elbv2": {"action.authenticate*": NONE},
    "LBTargetGroupAttachment.elbv2": {"port": FILLED},
}
