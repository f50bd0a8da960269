"""Writes docs/performance.md. Needs Linux, for /proc."""

import os
import re
from pathlib import Path

from rankstats.harness.cache import fetch_postgresql
from rankstats.harness.installation import Installation, local_pg_configs

from . import answers, cliffs, columns, games, jit, leagues, live, scalars
from .pages import table
from .timing import bench_on

HERE = Path(__file__).parent
EDITION_HEADINGS = ["PL/Python", "SQL edition"]


def local_server_with(path):
    """conda-forge's PostgreSQL has neither PL/R nor JIT, and a distribution's may."""
    installations = map(Installation.at, local_pg_configs())
    return next((x for x in installations if x.has_plpython and path(x).exists()), None)


def plr_sentence():
    installation = local_server_with(lambda x: x.sharedir / "extension/plr.control")
    if not installation:
        return ""
    with bench_on(installation) as bench:
        ratios = scalars.beside_plr(bench)
    return f"- On PostgreSQL {installation.major}, PL/Python's {ratios} than PL/R.\n"


def jit_section():
    installation = local_server_with(lambda x: x.bindir.parent / "lib/llvmjit.so")
    if not installation:
        return ""
    with bench_on(installation) as bench:
        ratios = table(["Rows", *map("{:,}".format, jit.SIZES)], jit.jit_rows(bench))
    about = f"The time with JIT on, over that with it off, on PostgreSQL {installation.major}."
    return f"\n## With JIT\n\n{about}\n\n{ratios}\n"


def main():
    with bench_on(Installation.at(fetch_postgresql())) as bench:
        figures = {
            "version": bench.database.value(
                "split_part(current_setting('server_version'), ' ', 1)"
            ),
            "numpy": bench.database.value("split_part(_numpy_status(), ',', 1)"),
            "scoring": table(["", *columns.DATA], columns.scoring_rows(bench)),
            "exports": table(["Job", *EDITION_HEADINGS, "Export"], columns.export_rows(bench)),
            "items": table(["Test", *EDITION_HEADINGS, "pandas"], answers.analysis_rows(bench)),
            "leagues": table(["Ids", *map("{:,}".format, leagues.IDS)], leagues.league_rows(bench)),
            "games": table(["Season", *EDITION_HEADINGS, "Export"], games.season_rows(bench)),
            "peers": table(
                ["Call", "ns", "Over the floor", "Faster than scipy.stats"],
                scalars.peer_rows(bench),
            ),
            "others": table(["Call", *EDITION_HEADINGS], scalars.other_rows(bench)),
            "cliffs": table(["Call", *cliffs.KINDS], cliffs.cliff_rows(bench)),
            "growth": table(["Function", "Rows", *EDITION_HEADINGS], columns.growth_rows(bench)),
            "storage": table(["Job", *EDITION_HEADINGS], columns.storage_rows(bench)),
            "live": table(["Job", *EDITION_HEADINGS], live.live_rows(bench)),
            "reviews": columns.reviews_beside_aggregates(bench),
            "pasted": scalars.beside_pasted(bench),
            "first_call": scalars.slowest_first_call(bench),
            "operator": scalars.operator_ns(bench),
        }
    cpu = re.findall(r"model name\s*: (.*)|$", Path("/proc/cpuinfo").read_text())[0] or "CPU"
    page = (HERE / "performance_page.txt").read_text(encoding="utf-8")
    text = page.format(
        cpu=cpu, cores=os.cpu_count(), plr=plr_sentence(), jit=jit_section(), **figures
    )
    (HERE.parents[1] / "docs" / "performance.md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
