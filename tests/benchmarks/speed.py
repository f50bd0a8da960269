"""Writes docs/performance.md and its chart. Needs Linux, for /proc."""

import os
import re
from pathlib import Path

from matplotlib.figure import Figure

from rankstats.build.editions import SQL
from rankstats.harness.installation import Installation, find_installation, local_pg_configs

from . import functions, jobs
from .targets import APPROX, TARGETS, measure_targets
from .timing import MEDIUM, SLOW_NS, bench_on

DOCS = Path(__file__).parents[2] / "docs"


def table(headings, rows):
    rule = ["---", *["--:"] * (len(headings) - 1)]
    text = "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, rule, *rows))
    print(text, end="\n\n", flush=True)
    return text


def installation_with_plr():
    local = map(Installation.at, local_pg_configs())
    usable = (each for each in local if each.has_plpython)
    return next(
        (each for each in usable if (each.sharedir / "extension/plr.control").exists()), None
    )


def describe(bench):
    bench.database.run("""
        CREATE FUNCTION pg_temp.versions() RETURNS text LANGUAGE plpython3u AS $$
import platform, scipy
return f"Python {platform.python_version()} and scipy {scipy.__version__}"
$$""")
    version = bench.database.value("split_part(current_setting('server_version'), ' ', 1)")
    return f"PostgreSQL {version} with {bench.database.value('pg_temp.versions()')}"


def target_rows(results):
    for target in TARGETS:
        lead = [f"{target.title}: {target.peer_title}", target.goal()]
        measured = {major: found[target] for major, found in results.items() if target in found}
        if not measured:
            yield [*lead, "absent", "", "", "", ""]
        for major, (ours, peer, small_ratio) in measured.items():
            small = target.verdict(small_ratio).strip("*").removesuffix(", missed")
            figures = [f"{ours:,.0f}", f"{peer:,.0f}", target.verdict(ours / peer), small]
            yield [*lead, str(major), *figures]
            lead = ["", ""]


def draw_chart(results):
    """All bars come from the first server, so that they can be compared."""
    names = ("wilson_lower", "binom_logpmf", "rank_to_score", "tscore_posterior")
    major, found = next(iter(results.items()))
    figure = Figure(figsize=(11, 5), dpi=100, layout="constrained")
    figure.suptitle(f"Nanoseconds per row on PostgreSQL {major} (log scale)")
    for axes, name in zip(figure.subplots(2, 2, sharex=True).flat, names, strict=True):
        bars = {}
        for target, (ours, peer, _) in found.items():
            if target.title.endswith(name) and target.ours != APPROX:
                edition = "SQL edition" if target.title.startswith("SQL") else "PL/Python"
                bars.setdefault(f"rankstats, {edition}", ours)
                bars[target.peer_title.replace("`", "")] = peer
        labels = sorted(bars, key=bars.get, reverse=True)
        colours = ["#0072B2" if label.startswith("rankstats") else "#BBBBBB" for label in labels]
        drawn = axes.barh(labels, [bars[label] for label in labels], color=colours)
        axes.bar_label(drawn, fmt="{:,.0f}", padding=3)
        axes.set(title=name, xscale="log", xlim=(50, 1e6))
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "images" / "performance.png")


def main():
    newest, with_plr = find_installation(oldest_major=SQL.oldest_major), installation_with_plr()
    results, servers = {}, []
    with bench_on(newest) as bench:
        results[newest.major] = measure_targets(bench)
        servers.append(describe(bench))
        scan, operator = functions.scan_and_operator_ns(bench)
        slowest, slowest_name = functions.slowest_call(bench)
        sections = {
            "functions": table(
                ["Call", "PL/Python, 1k", "1M", "SQL edition, 1k", "1M"],
                functions.function_rows(bench),
            ),
            "queries": table(
                ["Query", "1k rows", "100k", "1M", "MB at 100k / 1M"], jobs.query_rows(bench)
            ),
            "storage": table(["Job", "1k rows", "1M"], jobs.storage_rows(bench)),
            "start_up": table(["Step", "ms", "Over do-nothing"], jobs.start_up_rows(bench)),
            "scale": table(["Call", "1M rows", "10M", "MB gained"], jobs.scale_rows(bench)),
            "overrun": jobs.worst_timeout_overrun(bench),
        }
    if with_plr and with_plr != newest:
        with bench_on(with_plr) as bench:
            results[with_plr.major] = measure_targets(bench)
            servers.append(describe(bench))
    draw_chart(results)
    headings = ["Function: peer", "Goal", "Server", "Ours, ns", "Peer, ns", "Ratio", "At 1k rows"]
    page = (Path(__file__).parent / "performance_page.txt").read_text(encoding="utf-8")
    text = page.format(
        targets=table(headings, target_rows(results)),
        servers=", and ".join(servers),
        cpu=re.findall(r"model name\s*: (.*)|$", Path("/proc/cpuinfo").read_text())[0] or "CPU",
        cores=os.cpu_count(),
        scan=scan,
        operator=operator,
        slowest=slowest,
        slowest_name=slowest_name,
        slow_ns=SLOW_NS,
        medium=MEDIUM,
        **sections,
    )
    (DOCS / "performance.md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
