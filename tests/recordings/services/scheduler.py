from recordings.sources import Source, summaries

LISTINGS = {"ListSchedules": summaries("Schedules", Name="Name", GroupName="GroupName")}

SOURCES = [
    Source("Schedule.scheduler", "scheduler", "GetSchedule", "", "[join('/', [GroupName, Name]), Name]", LISTINGS)
]
