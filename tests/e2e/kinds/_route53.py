"""What the tests of zones and records share."""

import uuid

ZONE, RECORD = "Zone.route53.aws.upbound.io", "Record.route53.aws.upbound.io"


def make_zone(aws, name="example.com"):
    made = aws.client("route53").create_hosted_zone(Name=name, CallerReference=str(uuid.uuid4()))
    return made["HostedZone"]["Id"].rpartition("/")[2]


def zones(aws):
    return [zone["Id"].rpartition("/")[2] for zone in aws.client("route53").list_hosted_zones()["HostedZones"]]


def records(aws, zone):
    """Those that the zone did not come with."""
    pages = aws.client("route53").get_paginator("list_resource_record_sets").paginate(HostedZoneId=zone)
    return [record for record in pages.search("ResourceRecordSets") if record["Type"] not in ("NS", "SOA")]


def values(record):
    return [item["Value"] for item in record.get("ResourceRecords", [])]


def address(name, value="192.0.2.99", **more):
    return {"Name": name, "Type": "A", "TTL": 60, "ResourceRecords": [{"Value": value}], **more}


def change(aws, zone, action, *sets):
    batch = {"Changes": [{"Action": action, "ResourceRecordSet": record} for record in sets]}
    aws.client("route53").change_resource_record_sets(HostedZoneId=zone, ChangeBatch=batch)
