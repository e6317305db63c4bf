"""Prints the counts by service at the end of a run."""

from collections import Counter, defaultdict

COLUMNS = ("passed", "failed", "outside", "incomplete", "invalid", "unserved")


def pytest_terminal_summary(terminalreporter):
    rows = defaultdict(Counter)
    for report in (r for outcome in ("passed", "failed", "skipped") for r in terminalreporter.stats.get(outcome, [])):
        if "service" in (noted := dict(getattr(report, "user_properties", []))):
            for row in (noted["service"], "total"):
                rows[row][noted.get("outcome", "failed")] += 1
    terminalreporter.section("upstream's examples")
    terminalreporter.write_line(f"{'':16}" + "".join(f"{column:>12}" for column in COLUMNS))
    for service in sorted(rows, key=lambda name: (name == "total", name)):
        terminalreporter.write_line(f"{service:16}" + "".join(f"{rows[service][column]:12}" for column in COLUMNS))
