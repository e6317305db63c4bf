from oracle.reasons import FILLED
from oracle.terraform import Terraform

KINDS = {
    "Stream.kinesis": Terraform(named_by="name", import_id="example", unread=["enforce_consumer_deletion"]),
}

DEPARTURES = {
    "Stream.kinesis": {"shardCount": FILLED},
}
