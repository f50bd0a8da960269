"""`rankstats plot`."""

from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from matplotlib import font_manager

from rankstats.cli import main
from rankstats.cli.plot_query import run_read_only
from support.pictures import check_legible

pytestmark = [
    pytest.mark.once,
    pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning"),
]

PRINTED = {
    "posterior --rank 90 --n 100 --reliability 0.8": "kelley: mean 60.0, 95% interval 52.2 to 67.9",
    "posterior --rank 4 --n 4 --reliability 0.9": "rank_posterior: mean 59.3, 95% interval 45.6 to",
    "posterior --rank 1 --n 1 --reliability 1": "normal: mean 50.0, 95% interval 50.0 to 50.0",
    "posterior --tscore 70 --reliability 0.8": "kelley: mean 66.0, 95% interval 58.2 to 73.8",
    "ranks --n 50": "2.1167",
    "ranks --n 1e6": "4.7615",
    "binomial --n 100 --p 0.5 --at-least 60": "P(X ≥ 60) = 0.02844",
    "binomial --n 1e8 --p 0.3 --at-least 30000001": "= 0.5",
    "binomial --n 20 --p 0.5 --at-least 1": "= 0.99999905",
    "binomial --n 0 --p 1 --at-least 0": "= 1",
}
REFUSED = {
    "posterior --rank 100 --n 90 --reliability 0.8 -o a.png": "swapped",
    "posterior --rank 9 --reliability 0.8 -o a.png": "either --rank and --n, or --tscore",
    "posterior --rank 9 --n 9 --tscore 60 --reliability 0.8 -o a.png": "either",
    "posterior --tscore nan --reliability 0.8 -o a.png": "NaN",
    "ranks --n nan -o a.png": "n is NaN",
    "ranks --n 1 -o a.png": "at least 2",
    "binomial --n 10 --p 2 --at-least 3 -o a.png": "p is 2",
    "binomial --n 10 --p 0.5 --at-least 11 -o a.png": "at-least is 11",
    "ranks --n 5 -o a.bmp": ".png or .svg",
    "ranks --n 5 -o missing/a.png": "No such file",
}
BAD_QUERIES = [
    (
        "league",
        "SELECT 'a' AS name, 1 AS x",
        "(label, estimate, lower, upper), but returns (name, x)",
    ),
    ("league", "SELECT 'a', 'b', 1, 2", "estimate is 'b' for \"a\", but must be a number"),
    ("league", "SELECT 'a', 1, 'NaN'::float8, 2", "lower is 'NaN'"),
    ("league", "SELECT 'a', 'Infinity'::float8, 1, 2", "too large to draw"),
    ("league", "SELECT 'a', 2, 3, 1", 'lower is 3 for "a", but upper is only 1'),
    ("league", "SELECT 'a', 1, 1, 1 WHERE false", "no rows"),
    ("league", "SELECT 'a', 1, NULL, 1", "no rows without a NULL"),
    ("league", "", "but returns ()"),
    ("league", "SELEC 1", "syntax error"),
    ("funnel", "SELECT 'a', 1, 2, 3", "(label, successes, trials), but"),
    ("funnel", "SELECT 'a', 5, 2", 'for "a", successes is 5, but must be between 0 and trials (2)'),
    ("funnel", "SELECT 'a', 100.01, 100", "successes is 100.01"),
    ("funnel", "SELECT 'a', 'infinity'::date, 2", "successes is 'infinity'"),
    ("funnel --events", "SELECT 'a', 1", "(label, events, exposure), but"),
    ("funnel --events", "SELECT 'a', -1, 2", 'for "a", events is -1'),
    ("funnel --events", "SELECT 'a', 1, 0", 'for "a", exposure is 0'),
    ("funnel --events", "SELECT 'a', 0, 0", "no row has any exposure"),
    ("funnel", "SELECT 'a', true, 2", "must be a number"),
    ("funnel", "SELECT 'a', 0, 0", "no row has any trials"),
    ("funnel", "CREATE TABLE written ()", "read-only transaction"),
    ("funnel", "COMMIT; CREATE TABLE written ()", "multiple commands"),
]


@pytest.mark.parametrize("arguments", PRINTED)
def test_a_method_and_its_figures(tmp_path, arguments):
    output = tmp_path / "picture.png"
    result = CliRunner().invoke(main, ["plot", *arguments.split(), "-o", str(output)])
    assert PRINTED[arguments] in result.output
    assert output.read_bytes().startswith(b"\x89PNG")


def test_svg(tmp_path):
    output = tmp_path / "picture.SVG"
    CliRunner().invoke(main, ["plot", "ranks", "--n", "5", "-o", str(output)])
    assert output.read_bytes().startswith(b"<?xml")


@pytest.mark.parametrize("arguments", REFUSED)
def test_bad_input_gets_one_line(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["plot", *arguments.split()])
    (line,) = result.output.splitlines()
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert REFUSED[arguments] in line


@pytest.mark.parametrize(("kind", "query", "problem"), BAD_QUERIES)
def test_a_bad_query_gets_one_line(sql, plot, tmp_path, kind, query, problem):
    result = plot(kind, query)
    (line,) = result.output.splitlines()
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert problem in line
    assert sql.value("to_regclass('written')") is None


@pytest.mark.parametrize("count", [1, 3, 38, 60, 61, 3000])
def test_a_league_has_a_line_for_each_row_in_order(plot, drawn, count):
    plot("league", f"SELECT 'row ' || i, i % 7, i % 7 - 1, 9 FROM generate_series(1, {count}) i")
    ((axes,),) = (figure.axes for figure in drawn)
    lines = [segment.tolist() for segment in axes.collections[0].get_segments()]
    assert lines == [[[i % 7 - 1, i], [9, i]] for i in range(1, count + 1)]
    assert axes.yaxis_inverted()
    labels = axes.get_yticklabels()
    rows = [int(label.get_text().split()[1]) for label in labels]
    assert (rows[0], rows[-1], rows) == (1, count, axes.get_yticks().tolist())
    assert len(rows) == count or count > 60
    check_legible(drawn[0], labels)


def test_a_league_can_call_the_functions_and_has_room_for_nulls_and_infinity(plot):
    query = """SELECT k, k, lower, upper FROM (VALUES (0, 0), (3, 2), (NULL, 1)) AS t (k, exposure),
               poisson_interval(k, exposure);"""
    assert plot("league", query).output == "Drew 2 of 3 rows, and named 2.\n"


def test_a_league_table_is_drawn_as_it_comes(sql, plot, drawn):
    query = "SELECT (rank_rates('{a,b,c,d}'::text[], '{5,80,5,NULL}', '{10,90,10,3}')).*"
    assert plot("league", query).output == "Drew 3 of 4 rows, and named 3.\n"
    rows, (estimates, places) = sql.rows(query)[:3], drawn[0].axes
    for axes, first in ((places, 1), (estimates, 4)):
        assert axes.lines[0].get_xdata().tolist() == [row[first] for row in rows]
        bounds = [tuple(segment[:, 0]) for segment in axes.collections[0].get_segments()]
        assert bounds == [row[first + 1 : first + 3] for row in rows]
    names = [label.get_text() for label in estimates.get_yticklabels()]
    assert sorted(names) == ["a (2)", "b (1)", "c (2)"]


def test_unknown_bounds_run_to_the_edge_and_leagues_are_divided(plot, drawn):
    plot("league", "SELECT *, place / 3 AS league FROM rank_averages('{7,8,9}'::int[], '{3,2,1}')")
    axes = drawn[0].axes[0]
    assert {tuple(each[:, 0]) for each in axes.collections[0].get_segments()} == {axes.get_xlim()}
    assert [line.get_ydata()[0] for line in axes.lines[1:]] == [2.5]


@pytest.mark.parametrize("count", [1, 38, 3000])
def test_places_are_named_from_1(plot, drawn, count):
    plot("league", f"SELECT i, i, 1, {count} FROM generate_series(1, {count}) i")
    ticks = drawn[0].axes[0].get_xticks()
    assert (ticks[0], max(ticks) <= 1.03 * count, any(ticks % 1)) == (1, True, False)


def test_labels_are_plain_text(plot, drawn):
    labels = ["$5 to $10", r"$\broken{$", "_hidden", "a_b^c", "Türkiye", "100%"]
    values = ", ".join(f"('{label}')" for label in [*labels, "two\nlines", "x" * 300])
    assert plot("league", f"SELECT *, 1, 0, 2 FROM (VALUES {values}) AS t").stderr == ""
    texts = drawn[0].axes[0].get_yticklabels()
    assert [text.get_text() for text in texts] == [*labels, "two lines", "x" * 39 + "…"]
    check_legible(drawn[0], texts)


def test_labels_are_in_postgresql_s_own_text(sql):
    labels = {
        "ROW('c', NULL)": "(c,)",
        "interval '30 days'": "30 days",
        "'infinity'::date": "infinity",
        "ARRAY[1, NULL]": "{1,NULL}",
        "1e-9": "0.000000001",
    }
    for expression, text in labels.items():
        result = run_read_only(sql.dsn, f"SELECT {expression}, 1, 2")
        assert result.table(["successes", "trials"]).labels == [text]


def test_control_characters_reach_neither_the_file_nor_the_terminal(plot, tmp_path):
    query = r"""SELECT E'\x1b[2Ja\x01\u009b\uffff', 900 AS U&"b\0007", 1000
                UNION ALL SELECT 'other', 500, 1000 FROM generate_series(1, 30)"""
    result = plot("funnel", query, "--title", "c\x02\nd", output="picture.svg")
    assert result.output.splitlines()[1:] == [r"\x1b[2Ja\x01\x9b\uffff: 900 of 1,000 (90%)"]
    assert ElementTree.parse(tmp_path / "picture.svg").getroot().tag.endswith("svg")


def test_a_missing_font_is_named_once(plot, monkeypatch):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    result = plot("league", "SELECT '東京都', 1, 0, 2")
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 0
    assert "Noto Sans CJK JP" in line


def test_another_installed_font_is_found(plot, drawn, monkeypatch):
    """matplotlib brings STIX, which has this letter where its default font does not."""
    stix = font_manager.findfont("STIXGeneral")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda: [__file__, stix])
    assert plot("league", "SELECT '\u210a', 1, 0, 2").stderr == ""
    assert "STIXGeneral" in drawn[0].axes[0].get_yticklabels()[0].get_fontfamily()
