"""Usage: .tools/bin/python scripts/endpoints.py [SERVICE...]

Writes the tables of partitions and hosts again from the installed botocore's endpoint rules, for the services that are
in them and any that are named, as botocore names them. Nothing is contacted.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import botocore
from botocore.endpoint_provider import EndpointProvider
from botocore.exceptions import EndpointResolutionError
from botocore.loaders import Loader

ROOT = Path(__file__).resolve().parents[1]
PARTITION_TABLE, HOST_TABLE = ROOT / "common/util/partition_table.h", ROOT / "executor/protocol/host_table.h"
LOADER = Loader(extra_search_paths=[Loader.BUILTIN_DATA_PATH], include_default_search_paths=False)
PARTITIONS = LOADER.load_data("partitions")
VARIANTS = [(False, False), (True, False), (False, True), (True, True)]
CONTEXT = {"ServiceType": "ACM"}  # ACM's rules also serve its ACME calls. Other rules ignore this.


class Hosts(NamedTuple):
    patterns: tuple[str | None, ...]
    """One for each of VARIANTS."""

    signing_region: str | None
    """None for the region that is called."""


def rules_of(service: str) -> Any:
    return EndpointProvider(LOADER.load_service_model(service, "endpoint-rule-set-1"), PARTITIONS)


def regions_of(partition: Any) -> list[str]:
    return [region for region in partition["regions"] if not region.endswith("-global")]


def prefix_of(partition: Any) -> str:
    """What the names of its regions start with. The commercial partition has all the rest."""
    if partition["id"] == "aws":
        return ""
    found = re.match(r"\^((?:[a-z]+\\-)+)", partition["regionRegex"])
    if not found:
        sys.exit(f"the regions of {partition['id']} have no common prefix")
    return found[1].replace("\\", "")


def future_region(partition: Any) -> str:
    """One that no rule singles out."""
    return f"{partition['outputs']['implicitGlobalRegion'].rpartition('-')[0]}-99"


def ask(rules: Any, partition: Any, region: str) -> Hosts:
    """The answers for one region, spelt out."""
    hosts: list[str | None] = []
    signing = set()
    for fips, dual_stack in VARIANTS:
        try:
            endpoint = rules.resolve_endpoint(Region=region, UseFIPS=fips, UseDualStack=dual_stack, **CONTEXT)
        except EndpointResolutionError:
            hosts.append(None)
            continue
        hosts.append(endpoint.url.removeprefix("https://"))
        schemes = endpoint.properties.get("authSchemes") or [{}]
        signing.add(schemes[0].get("signingRegion", region))
    if not any(hosts) or len(signing) > 1 or any("/" in host for host in hosts if host):
        sys.exit(
            f"the table cannot express the endpoints in {region} of {partition['id']}: {hosts}, signed for {signing}"
        )
    return Hosts(tuple(hosts), signing.pop() if signing else region)


def generalised(hosts: Hosts, partition: Any, region: str) -> Hosts:
    def pattern(host: str) -> str:
        for mark, key in ("{dual}", "dualStackDnsSuffix"), ("{domain}", "dnsSuffix"):
            host = re.sub(rf"(?<=\.){re.escape(partition['outputs'][key])}$", mark, host)
        return host.replace(region, "{region}")

    patterns = tuple(host and pattern(host) for host in hosts.patterns)
    return Hosts(patterns, None if hosts.signing_region == region else hosts.signing_region)


def spelt_out(hosts: Hosts, partition: Any, region: str) -> Hosts:
    outputs = partition["outputs"]
    words = {"region": region, "domain": outputs["dnsSuffix"], "dual": outputs["dualStackDnsSuffix"]}
    return Hosts(tuple(p and p.format(**words) for p in hosts.patterns), hosts.signing_region or region)


def rows_of(service: str) -> Iterator[tuple[str | None, Hosts]]:
    """The exceptional regions and partitions first, and last what holds everywhere else."""
    rules, usual = rules_of(service), {}
    for partition in PARTITIONS["partitions"]:
        future = future_region(partition)
        hosts = usual[partition["id"]] = generalised(ask(rules, partition, future), partition, future)
        for region in regions_of(partition):
            if (found := ask(rules, partition, region)) != spelt_out(hosts, partition, region):
                yield region, generalised(found, partition, region)
    [(commonest, _)] = Counter(usual.values()).most_common(1)
    yield from ((place, hosts) for place, hosts in usual.items() if hosts != commonest)
    yield None, commonest


def literals(values: Iterable[str | None]) -> str:
    return ", ".join("NULL" if value is None else json.dumps(value) for value in values)


def write(path: Path, rows: Iterable[str]) -> None:
    head = f"/* Made by scripts/endpoints.py from botocore {botocore.__version__}. Do not edit. */\n"
    path.write_text(head + "/* clang-format off */\n" + "".join(f"{{ {row} }},\n" for row in rows))


def partition_row(partition: Any) -> str:
    outputs, home = partition["outputs"], ask(rules_of("iam"), partition, future_region(partition)).signing_region
    return literals([partition["id"], prefix_of(partition), outputs["dnsSuffix"], outputs["dualStackDnsSuffix"], home])


def main(added: list[str]) -> None:
    if unknown := set(added) - set(LOADER.list_available_services("endpoint-rule-set-1")):
        sys.exit(f"botocore has no service {', '.join(sorted(unknown))}\n\n{__doc__}")
    services = sorted({*added, *re.findall(r'^\{ "([^"]+)"', HOST_TABLE.read_text(), re.MULTILINE)})
    rows = [
        f"{literals([service, place, hosts.signing_region])}, {{ {literals(hosts.patterns)} }}"
        for service in services
        for place, hosts in rows_of(service)
    ]
    write(PARTITION_TABLE, map(partition_row, PARTITIONS["partitions"]))
    write(HOST_TABLE, rows)


if __name__ == "__main__":
    main(sys.argv[1:])
