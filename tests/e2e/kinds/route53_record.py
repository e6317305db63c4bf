from e2e.kinds import Entry, Terraform
from e2e.kinds._route53 import RECORD, address, change, make_zone, records, values

KIND = RECORD
BATCH = "ChangeResourceRecordSets/ChangeBatch.Changes[0].Action == '{}' && length(ChangeBatch.Changes) == `1`"


def entry(aws):
    zones = [make_zone(aws), make_zone(aws)]

    def find(id):
        zone, name, type, identifier = id.split("_")
        key = (f"{name}.", type, identifier)
        return next((r for r in records(aws, zone) if (r["Name"], r["Type"], r["SetIdentifier"]) == key), None)

    def read(id):
        return (record := find(id)) and {
            "zoneId": id.partition("_")[0],
            "name": record["Name"].removesuffix("."),
            "type": record["Type"],
            "setIdentifier": record["SetIdentifier"],
            "ttl": record["TTL"],
            "records": values(record),
            "weightedRoutingPolicy": [{"weight": record["Weight"]}],
        }

    return Entry(
        terraform=Terraform(type="aws_route53_record"),
        spec={
            "zoneId": zones[0],
            "name": "www.example.com",
            "type": "A",
            "setIdentifier": "blue",
            "ttl": 300,
            "records": ["192.0.2.1"],
            "weightedRoutingPolicy": [{"weight": 10}],
        },
        read=read,
        count=lambda: sum(len(records(aws, zone)) for zone in zones),
        create=BATCH.format("CREATE"),
        delete=BATCH.format("DELETE"),
        remove=lambda id: change(aws, zones[0], "DELETE", find(id)),
        changes=[
            {"ttl": 0, "records": ["192.0.2.2", "192.0.2.3"]},
            {"weightedRoutingPolicy": [{"weight": 0}]},
            {"name": "web.example.com", "setIdentifier": "green"},
        ],
        drifts=[lambda _: change(aws, zones[0], "UPSERT", address("web.example.com", SetIdentifier="green", Weight=1))],
        immutable={"zoneId": zones[1]},
        replaced=True,
    )
