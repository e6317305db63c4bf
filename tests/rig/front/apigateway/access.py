"""What lies outside a REST API: keys and usage plans, domain names, client certificates and VPC links."""

import datetime

from rig.front.apigateway.store import (
    Entry,
    bad,
    below,
    children,
    find,
    key_of,
    missing,
    new_id,
    now,
    remove,
    settles,
    tree,
)
from rig.front.call import Call
from rig.front.hooks import after, before


@settles("ApiKey")
def settle_key(entry: Entry) -> None:
    entry.item |= {"enabled": False, "stageKeys": []} | entry.item | {"value": entry.item.get("value") or new_id(40)}
    if len(entry.item["value"]) < 20:
        raise bad("API Key value should be at least 20 characters")


@after("apigateway", "DeleteApiKey")
def take_out_of_plans(call: Call, _: dict) -> None:
    for plan in children(call, ("usageplans",)):
        remove(call, (*plan, "keys", call.params["apiKey"]))


@settles("UsagePlan")
def settle_plan(entry: Entry) -> None:
    plan = entry.item
    stages = [("restapis", each["apiId"], "stages", each["stage"]) for each in plan.setdefault("apiStages", [])]
    if any(stage not in tree(entry.call) for stage in stages):
        raise missing(f"Invalid API Stage specified for usageplan {plan['id']}")
    if len(set(stages)) < len(stages):
        raise bad("The usage plan has that API stage already")
    if "throttle" in plan:
        plan["throttle"] = {"burstLimit": 0, "rateLimit": 0.0} | plan["throttle"]
    if "quota" in plan:
        plan["quota"].setdefault("offset", 0)


@before("apigateway", "DeleteUsagePlan")
def refuse_with_stages(call: Call) -> None:
    if find(call, key_of(call))["apiStages"]:
        raise bad("Cannot delete Usage Plan because there are API Stages associated with it")


@settles("UsagePlanKey")
def settle_plans_key(entry: Entry) -> None:
    key = find(entry.call, ("apikeys", entry.item["id"]))
    entry.item |= {"name": key.get("name"), "value": key["value"]}


@settles("DomainName")
def settle_domain(entry: Entry) -> None:
    call, domain = entry.call, entry.item
    if not domain.get("mutualTlsAuthentication", {}).get("truststoreUri"):
        domain.pop("mutualTlsAuthentication", None)
    type_ = domain.get("endpointConfiguration", {}).get("types", ["EDGE"])[0]
    if not entry.old:
        name, account = domain["domainName"], ""
        if type_ == "PRIVATE":
            domain["domainNameId"] = new_id(10)
            name, account = f"{name}+{domain['domainNameId']}", call.account
        entry.key = ("domainnames", name)
        if entry.key in tree(call):
            raise bad("The domain name you provided already exists.")
        domain["domainNameArn"] = f"arn:aws:apigateway:{call.region}:{account}:/domainnames/{name}"
        usual = {"securityPolicy": "TLS_1_2", "routingMode": "BASE_PATH_MAPPING_ONLY", "certificateUploadDate": now()}
        domain |= usual | {"domainNameStatus": "AVAILABLE"} | domain
    if "policy" in domain:
        own = f'"arn:aws:execute-api:{call.region}:{call.account}:/domainnames/{entry.key[1]}"'
        domain["policy"] = domain["policy"].replace('"execute-api:/*"', own)
    if type_ == "EDGE":
        domain.setdefault("distributionDomainName", f"d{new_id(13)}.cloudfront.net")
        domain["distributionHostedZoneId"] = "Z2FDTNDATAQYW2"
    elif type_ == "REGIONAL":
        domain.setdefault("regionalDomainName", f"d-{new_id(10)}.execute-api.{call.region}.amazonaws.com")
        domain["regionalHostedZoneId"] = "Z1UJRXOUMOOFQ8"


@settles("BasePathMapping")
def settle_mapping(entry: Entry) -> None:
    mapping = entry.item
    mapping["basePath"] = mapping.get("basePath") or "(none)"
    entry.key = (*entry.key[:-1], mapping["basePath"])
    if not below(entry.call, ("restapis", mapping["restApiId"])):
        raise bad("Invalid REST API identifier specified")
    if mapping.get("stage") and ("restapis", mapping["restApiId"], "stages", mapping["stage"]) not in tree(entry.call):
        raise bad("Invalid stage identifier specified")


@settles("ClientCertificate")
def settle_certificate(entry: Entry) -> None:
    entry.item.setdefault("expirationDate", now() + datetime.timedelta(days=365))
    entry.item.setdefault(
        "pemEncodedCertificate", f"-----BEGIN CERTIFICATE-----\n{new_id(64)}\n-----END CERTIFICATE-----"
    )


@settles("VpcLink")
def settle_link(entry: Entry) -> None:
    entry.item.setdefault("status", "AVAILABLE")
