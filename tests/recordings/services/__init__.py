"""A module for each service: its SOURCES, which are all from AWS's API, and any DEPARTURES."""

from recordings.departures import COMMON
from rig.tables import tables

SOURCES = [source for table in tables(__name__, "SOURCES") for source in table]
DEPARTURES = [departure for table in tables(__name__, "DEPARTURES") for departure in table] + COMMON
