from oracle.reasons import FILLED, NONE, ORIGIN
from oracle.terraform import Terraform

KINDS = {
    "GlobalTable.dynamodb": Terraform(named_by="name"),
    "Table.dynamodb": Terraform(named_by="name"),
    "TableItem.dynamodb": Terraform(absent="This Terraform cannot import it, and has an older id than upstream"),
    "TableReplica.dynamodb": Terraform(import_id="{id}@{region}"),
}

DEPARTURES = {
    "Table.dynamodb": {
        "restore* importTable.*": ORIGIN,
        "*RequestUnits": NONE,
        "ttl.attributeName": "A time to live cannot be without it",
    },
    "TableReplica.dynamodb": {"tableClassOverride": FILLED},
}
