from recordings.departures import INCOMPLETE, Departure
from recordings.sources import Source, summaries

MACHINES = {"ListStateMachines": summaries("stateMachines", name="name")}
ACTIVITIES = {"ListActivities": summaries("activities", name="name")}

SOURCES = [
    Source("StateMachine.sfn", "stepfunctions", "DescribeStateMachine", "", "[name, stateMachineArn]", MACHINES),
    Source("Activity.sfn", "stepfunctions", "DescribeActivity", "", "[name, activityArn]", ACTIVITIES),
]

DEPARTURES = [
    Departure("Activity.sfn", 'CUSTOMER_MANAGED_KMS"', INCOMPLETE, "an edit gave it a type that AWS's model lacks"),
]
