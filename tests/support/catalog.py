"""The public functions, found in the catalog so that none is forgotten."""

import itertools
import random
from dataclasses import dataclass

import psycopg

# An ordinary value for each parameter. A new parameter's name has to be added here.
ORDINARY = {
    **dict.fromkeys(["successes", "successes_a", "k", "rank", "ups", "rating", "votes"], "3"),
    **dict.fromkeys(["trials", "trials_a", "trials_b", "n", "prior_votes"], "10"),
    **dict.fromkeys(["successes_b", "downs", "prior_alpha", "prior_beta", "sd", "sides"], "2"),
    **dict.fromkeys(["p", "q", "reliability", "confidence", "x", "mean"], "0.75"),
    **dict.fromkeys(["value", "observed", "average", "prior_mean"], "4.5"),
    **dict.fromkeys(["counts", "vals"], "{1,2,3}"),
    "levels": "5",
    "created_at": "2024-05-01 12:00+00",
    "period": "1 day",
}
OPTIONS = {
    "rank_to_score": "mode approx naive blom tukey rankit van_der_waerden mean median",
    "normal_scores": "mode naive",
    "binom_interval": "wilson wilson_cc agresti_coull clopper_pearson jeffreys",
    "binom_test": "two-sided greater less",
    "true_score": "normal uniform kelley",
    "tscore_posterior": "normal uniform kelley",
}
NUMBERS = [
    "NaN", "Infinity", "-Infinity", "-1.7e308", "-1e150", "-1", "-5e-324", "-0", "0", "5e-324",
    "1e-310", "1e-200", "1e-150", "1e-100", "1e-17", "0.5", "0.9999999999999999", "1",
    "1.0000000000000002", "2", "40", "1e12", "9007199254740992", "9007199254740994", "1e150",
    "1e300", "1.7e308",
]  # fmt: skip
TIMES = ["infinity", "-infinity", "4713-01-01 00:00+00 BC", "294276-12-30 00:00+00", "epoch"]
EXTREME = {
    "double precision": NUMBERS,
    "integer": ["-2147483648", "0", "1", "3", "2147483647"],
    "text": ["", "'; --", "é%s"],
    "double precision[]": ["{}", "{1}", "{NULL,NULL}", "{{1,2},{3,4}}"]
    + [f"{{{x},{y}}}" for x in NUMBERS for y in ("1", x)],
    "timestamp with time zone": TIMES,
    "timestamp without time zone": TIMES,
    "interval": ["0", "-1 day", "1 microsecond", "178000000 years"],
    "trial_counts": [f"({k},{n})" for k in ["", *NUMBERS] for n in ("", "2", "1e12", k)],
}


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list
    types: list

    def ordinary_calls(self):
        choices = [
            OPTIONS[self.name].split() if kind == "text" else ["(1,3)"] if kind == "trial_counts"
            else [ORDINARY[name]]
            for name, kind in zip(self.parameters, self.types, strict=True)
        ]  # fmt: skip
        return list(itertools.product(*choices))

    def with_each_argument(self, values_for):
        for call in self.ordinary_calls():
            for index, kind in enumerate(self.types):
                for value in values_for(kind):
                    yield (*call[:index], value, *call[index + 1 :])

    def extreme_calls(self, mixtures):
        """Each extreme in each argument, and then random mixtures of them."""
        yield from self.with_each_argument(EXTREME.get)
        rng = random.Random(self.name)
        plausible = EXTREME | {"double precision": NUMBERS[7:-4], "integer": ["1"]}
        for _ in range(mixtures):
            call = rng.choice(self.ordinary_calls())
            yield tuple(
                rng.choice(plausible[kind]) if kind != "text" and rng.random() < 0.6 else value
                for kind, value in zip(self.types, call, strict=True)
            )

    def outcome(self, database, call, columns=0):
        """The numbers that a call returns, or else its error.

        Arguments are constants, but for those whose bit is set in `columns`.
        """
        values = [f"%({i})s::{kind}" for i, kind in enumerate(self.types)]
        arguments = [f"c{i}" if columns >> i & 1 else value for i, value in enumerate(values)]
        row = ", ".join(f"{value} AS c{i}" for i, value in enumerate(values))
        query = (
            f"SELECT {self.name}({', '.join(arguments)})::text FROM (SELECT {row} OFFSET 0) input"
        )
        call = {str(i): value for i, value in enumerate(call)}
        try:
            rows = psycopg.ClientCursor(database.connection).execute(query, call).fetchall()
        except psycopg.Error as error:
            return Failure(error.sqlstate, error.diag.message_primary, error.diag.message_hint)
        return [float(x) for (text,) in rows if text for x in text.strip("(){}").split(",")]


@dataclass(frozen=True)
class Failure:
    sqlstate: str
    message: str
    hint: str | None


def public_functions(database):
    query = """
        SELECT proname, proargnames[:pronargs],
               ARRAY(SELECT unnest(proargtypes)::regtype::text)
        FROM pg_proc
        WHERE pronamespace = %s::regnamespace AND NOT starts_with(proname, '_')
        ORDER BY 1, 3
    """
    return [Function(*row) for row in database.rows(query, [database.schema])]
