"""Calls of the functions on whole columns, and of the priors, on rows made from a counter i."""

from dataclasses import dataclass

from rankstats.functions import declarations
from rankstats.functions.declare import marker
from rankstats.functions.roles import KeyOf, Role
from rankstats.functions.tables import Layout

from .samples import columns_of

TEN_MILLION = 10_000_000


@dataclass(frozen=True)
class ColumnFunction:
    name: str
    keys: tuple
    numbers: tuple  # all whole, so that every numeric type can hold them
    options: str = ""

    def __str__(self):
        return self.name

    @property
    def layout(self):
        """Of the first overload that takes as many arrays."""
        layouts = [Layout(each) for each in declarations() if each.name == self.name]
        return next(
            x
            for x in layouts
            if len(x.named(Role.COLUMN))
            <= len(self.numbers)
            <= len(x.named(Role.COLUMN, Role.OPTIONAL_COLUMN))
        )

    @property
    def parameters(self):
        return list(self.layout.table.public)

    @property
    def returned_key(self):
        """The name of the result that holds ids or keys, if there is one."""
        keys = [name for name, each in self.layout.results.items() if marker(each, KeyOf)]
        return (
            "id" if self.layout.named(Role.ID) and self.layout.has_rows else next(iter(keys), None)
        )

    def arrays(self, rows=24, key="{}", number="{}", order="i", where="true"):
        """A query for one row of arrays. `key` and `number` are templates for their members."""
        members = [key.format(f"({each})") for each in self.keys]
        members += [number.format(f"({each})") for each in self.numbers]
        ordering = f" ORDER BY {order}" if order else ""
        columns = [f"array_agg({m}{ordering}) AS c{i}" for i, m in enumerate(members)]
        return f"SELECT {', '.join(columns)} FROM generate_series(1, {rows}) AS i WHERE {where}"

    @property
    def positions(self):
        return range(len(self.keys) + len(self.numbers))

    def query(self, arrays=None, changed=None, select="r.*"):
        """`changed` maps the position of an argument to a template for it."""
        arguments = [(changed or {}).get(i, "{}").format(f"c{i}") for i in self.positions]
        call = f"{self.name}({', '.join(arguments)}{self.options})"
        return f"SELECT {select} FROM ({arrays or self.arrays()}) AS s, LATERAL {call} AS r"


SCORE_ROWS = ColumnFunction("score_rows", ("i",), ("i::bigint * 37 % 1000003 / 50",))
RANK_INTERVALS = ColumnFunction("rank_intervals", ("i",), ("i * 37 % 101", "1 + i % 5"))
PROB_BEST = ColumnFunction("prob_best", ("i",), ("40 + i * 7 % 11", "100 + i % 97"), ", 1, 1")
P_ADJUST = ColumnFunction("p_adjust", ("i",), ("i % 2",))
OPENSKILL = ColumnFunction("openskill_update", ("i", "i % 6"), ("i % 6 / 2", "i % 31", "1 + i % 7"))
CRONBACH_ALPHA = ColumnFunction("cronbach_alpha", ("(i - 1) / 4", "i % 4"), ("i / 5 % 9 + i % 3",))
ITEM_ANALYSIS = ColumnFunction("item_analysis", CRONBACH_ALPHA.keys, CRONBACH_ALPHA.numbers)
RANK_ESTIMATES = ColumnFunction("rank_estimates", ("i",), ("i * 37 % 101", "5 + i % 19"))
LEAGUE_TABLES = [
    ColumnFunction("rank_rates", ("i % 4",), ("i % 4 + i % 7", "10 + i % 3")),
    ColumnFunction("rank_events", ("i % 4",), ("i % 4 + i % 7", "10 + i % 3")),
    ColumnFunction("rank_averages", ("i % 4",), ("i % 4 + i % 7",)),
    RANK_ESTIMATES,
]


def games_among(players):
    second = f"(i + 1 + i / {players} % ({players} - 1)) % {players}"
    return ColumnFunction("bradley_terry", (f"i % {players}", second), ("(i % 7 < 4)::int",))


BRADLEY_TERRY = games_among(5)
RANK_GAMES = ColumnFunction("rank_games", BRADLEY_TERRY.keys, (*BRADLEY_TERRY.numbers, "1 + i % 3"))
ROW_FOR_ROW = [SCORE_ROWS, RANK_INTERVALS, PROB_BEST, P_ADJUST, OPENSKILL]
COLUMN_FUNCTIONS = [
    *ROW_FOR_ROW,
    *LEAGUE_TABLES,
    RANK_GAMES,
    BRADLEY_TERRY,
    CRONBACH_ALPHA,
    ITEM_ANALYSIS,
]

# A row for each prior. They are all different if j is i.
PRIOR_ROWS = {
    "beta_prior": "(j / 3 + j % 4 * j / 9, j + 1)",
    "gamma_prior": "(j / 3 + j % 4 * j / 9, j + 1)",
    "normal_prior": "(j % 101 + j / 1e7::float8, 20 + j % 7, 2 + j % 1009)",
}


def counter(rows, kinds=None):
    """In a select list generate_series streams, where in FROM it would store its rows."""
    j = f"i % {kinds}" if kinds else "i"
    return f"(SELECT {j} AS j FROM (SELECT generate_series(1, {rows}) AS i) AS s) AS t"


def fit(database, prior, rows):
    columns = columns_of(rows)
    arrays, names = ", ".join(["%s::float8[]"] * len(columns)), ", ".join("abc"[: len(columns)])
    query = f"SELECT ({prior}(({names}))).* FROM unnest({arrays}) AS t ({names})"
    return database.rows(query, columns)[0]


LONG_COLUMNS = [SCORE_ROWS, P_ADJUST, BRADLEY_TERRY, CRONBACH_ALPHA, ITEM_ANALYSIS]


def short_columns(has_numpy, excess=0):
    """(the limit, a query that is over it by `excess`) for each function with a low limit."""
    rows, players = (10_000, 3000) if has_numpy else (2000, 1000)
    league = games_among(players + excess)
    return [
        (rows, RANK_INTERVALS.query(RANK_INTERVALS.arrays(rows + excess))),
        (1000, PROB_BEST.query(PROB_BEST.arrays(1000 + excess))),
        (players, league.query(league.arrays(20 * players))),
    ]
