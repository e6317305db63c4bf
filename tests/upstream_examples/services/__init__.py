"""The files that do not run to the end though they look whole, by a shell pattern such as "ecr/*/repository".

INVALID  AWS would refuse it, or upstream would
OUTSIDE  It names something in a real account, or needs what the test front does not have
"""

from rig.tables import tables

INVALID, OUTSIDE = (
    {pattern: reason for table in tables(__name__, name) for pattern, reason in table.items()}
    for name in ("INVALID", "OUTSIDE")
)
