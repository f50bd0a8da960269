"""`rankstats plot`."""

import re
from itertools import combinations

import pytest
from click.testing import CliRunner
from matplotlib import font_manager
from matplotlib.figure import Figure
from scipy import stats

from rankstats.cli import main

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")

PRINTED = {
    "posterior --rank 90 --n 100 --reliability 0.8": "kelley: mean 60.0, 95% interval 52.2 to 67.9",
    "posterior --rank 4 --n 4 --reliability 0.9": "rank_posterior: mean 59.3, 95% interval 45.6 to",
    "posterior --rank 1 --n 1 --reliability 1": "normal: mean 50.0, 95% interval 50.0 to 50.0",
    "posterior --tscore 70 --reliability 0.8": "kelley: mean 66.0, 95% interval 58.2 to 73.8",
    "ranks --n 50": "2.1167",
    "ranks --n 1e6": "4.7615",
    "binomial --n 100 --p 0.5 --at-least 60": "P(X ≥ 60) = 0.02844",
    "binomial --n 1e8 --p 0.3 --at-least 30000001": "= 0.5",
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
    ("league", "SELECT 'a', 1, 'NaN'::float8, 2", "lower is 'nan'"),
    ("league", "SELECT 'a', 'Infinity'::float8, 1, 2", "too large to draw"),
    ("league", "SELECT 'a', 2, 3, 1", 'lower is 3 for "a", but upper is only 1'),
    ("league", "SELECT 'a', 1, 1, 1 WHERE false", "no rows"),
    ("league", "SELECT 'a', 1, NULL, 1", "no rows without a NULL"),
    ("league", "", "but returns ()"),
    ("league", "SELEC 1", "syntax error"),
    ("funnel", "SELECT 'a', 1, 2, 3", "(label, successes, trials), but"),
    ("funnel", "SELECT 'a', 5, 2", '"a" has 5 successes in 2 trials'),
    ("funnel", "SELECT 'a', true, 2", "must be a number"),
    ("funnel", "SELECT 'a', 0, 0", "no row has any trials"),
    ("funnel", "CREATE TABLE written ()", "read-only transaction"),
    ("funnel", "COMMIT; CREATE TABLE written ()", "multiple commands"),
]


@pytest.fixture
def drawn(monkeypatch):
    """The figures that are saved."""
    figures, save = [], Figure.savefig

    def save_and_keep(figure, output):
        save(figure, output)
        figures.append(figure)

    monkeypatch.setattr(Figure, "savefig", save_and_keep)
    return figures


@pytest.fixture
def plot(sql, tmp_path):
    def run(kind, query):
        options = ["--query", query, "-o", str(tmp_path / "picture.png"), sql.dsn]
        return CliRunner().invoke(main, ["plot", kind, *options], catch_exceptions=False)

    return run


def check_legible(figure, texts):
    boxes = [text.get_window_extent() for text in texts]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.count_contains(box.corners()) == 4 for box in boxes)
    assert min(text.get_fontsize() for text in texts) >= 8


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


def test_labels_are_plain_text(plot, drawn):
    labels = ["$5 to $10", r"$\broken{$", "_hidden", "a_b^c", "Türkiye", "100%"]
    values = ", ".join(f"('{label}')" for label in [*labels, "two\nlines", "x" * 300])
    assert plot("league", f"SELECT *, 1, 0, 2 FROM (VALUES {values}) AS t").stderr == ""
    texts = drawn[0].axes[0].get_yticklabels()
    assert [text.get_text() for text in texts] == [*labels, "two lines", "x" * 39 + "…"]
    check_legible(drawn[0], texts)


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


@pytest.mark.parametrize("count", [3, 38, 3000])
def test_a_funnel_names_the_rows_beyond_its_limits(sql, plot, drawn, count):
    query = f"""SELECT 'row ' || i, round(n * 0.2 + sin(2 * i) * sqrt(n) * 2)::int, n
                FROM generate_series(1, {count}) AS i, LATERAL (SELECT 170 + i * 97 % 999 AS n) t"""
    labels, successes, trials = zip(*sql.rows(query), strict=True)
    chance = stats.binom(trials, sum(successes) / sum(trials))
    tails = zip(chance.cdf(successes), chance.sf([k - 1 for k in successes]), strict=True)
    outliers = {label for label, pair in zip(labels, tails, strict=True) if min(pair) < 0.001}
    assert set(re.findall("^(row .*):", plot("funnel", query).output, re.M)) == outliers != set()
    names = [text for text in drawn[0].axes[0].texts if text.get_text()]
    assert {name.get_text() for name in names} <= outliers
    assert len(names) >= min(len(outliers), 10)
    check_legible(drawn[0], names)


@pytest.mark.parametrize("row", ["0, 9", "9, 9", "0.25, 0.5", "2^52, 2^53", "1, 1e15"])
def test_a_funnel_of_equal_rows_has_no_outliers(plot, row):
    output = plot("funnel", f"SELECT i, {row} FROM generate_series(1, 3) i").output
    assert output.startswith("Drew 3 of 3 rows.")
    assert output.endswith("limits: 0.\n")
