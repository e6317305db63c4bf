"""Schedules, after the API reference of EventBridge Scheduler."""

from rig.front import backend
from rig.front.backend.fake import constraints
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before


@before("scheduler", "CreateSchedule", "UpdateSchedule")
def check_schedule(call: Call) -> None:
    constraints.check(call)
    window = call.params["FlexibleTimeWindow"]
    if (window["Mode"] == "FLEXIBLE") != ("MaximumWindowInMinutes" in window):
        raise AwsError("ValidationException", "MaximumWindowInMinutes goes with the mode FLEXIBLE.")


@after("scheduler", "CreateSchedule", "UpdateSchedule")
def fill_in_defaults(call: Call, _: dict) -> None:
    schedule = backend.state(call).get_schedule(call.params.get("GroupName"), call.params["Name"])
    schedule.action_after_completion = call.params.get("ActionAfterCompletion", "NONE")
    schedule.state = call.params.get("State", "ENABLED")
    usual = {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}
    schedule.target["RetryPolicy"] = usual | schedule.target["RetryPolicy"]
