from oracle.reasons import SHARED
from oracle.terraform import Terraform

KINDS = {
    "PlatformApplication.sns": Terraform(named_by="name", unread=["platform_credential", "platform_principal"]),
    "SMSPreferences.sns": Terraform(type="aws_sns_sms_preferences", absent="Terraform cannot import it"),
    "Topic.sns": Terraform(named_by="name"),
    "TopicSubscription.sns": Terraform(unread=["confirmation_timeout_in_minutes", "endpoint_auto_confirms"]),
}

DEPARTURES = {
    "Topic.sns": {"policy": SHARED},
}
