"""Writes api/ again for what the descriptions in kinds/ name. Nothing is contacted.

AWS's facts come from the installed botocore. Upstream's come from the commits in api/pins.json, in the clones that the
variables UPSTREAM and UPSTREAM_CLASSIC name.
"""

import argparse

from facts import files

parser = argparse.ArgumentParser(prog="facts", description=__doc__)
parser.add_argument("services", nargs="*", help="folders of kinds/; by default all")
parser.add_argument("--renew", action="store_true", help="read upstream again for known kinds too, as for a new pin")
arguments = parser.parse_args()
for service in arguments.services or sorted(path.parent.name for path in files.KINDS.glob("*/service.yaml")):
    files.write_aws(service)
    files.write_upstream(service, arguments.renew)
if arguments.renew:
    files.write_packages()
