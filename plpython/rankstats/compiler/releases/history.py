"""What each release declares by hand. The steps that it writes in SQL are in `sql/upgrades/`."""

from dataclasses import dataclass

from rankstats.compiler.editions import EDITIONS, PLPYTHON, Edition


@dataclass(frozen=True)
class Change:
    """A function that gives other bits than in the release before, or refuses what that took."""

    function: str
    options: tuple[str, ...] = ()  # if any, only these values of its text argument, and no default
    editions: tuple[Edition, ...] = tuple(EDITIONS.values())


@dataclass(frozen=True)
class Release:
    version: int
    name: str
    changes: tuple[Change, ...] = ()
    # Public names that PostgreSQL cannot replace in place, and that the steps deal with.
    covered: tuple[str, ...] = ()

    @property
    def extension_version(self) -> str:
        return "1" if self.version == 1 else f"0.{self.version}.0"


def in_plpython(*functions: str) -> tuple[Change, ...]:
    return tuple(Change(function, editions=(PLPYTHON,)) for function in functions)


HISTORY = (
    Release(1, "initial"),
    Release(
        2,
        "every_function_everywhere",
        changes=(
            *map(Change, ["tscore", "bayesian_average", "rating_lower", "rank_score_pdf"]),
            *in_plpython("binom_cdf", "binom_sf", "binom_logcdf", "binom_logsf", "binom_ppf"),
            *in_plpython("binom_test", "beta_posterior", "prob_better", "beta_prior"),
            *in_plpython("normal_scores"),
            Change("binom_interval", ("clopper_pearson", "jeffreys"), (PLPYTHON,)),
            Change("rank_to_score", ("mean", "median"), (PLPYTHON,)),
        ),
    ),
    Release(
        3,
        "league_tables_and_live_rankings",
        changes=(
            Change("bradley_terry"),
            Change("cronbach_alpha"),
            *map(Change, ["beta_prior", "gamma_prior", "normal_prior"]),
        ),
    ),
)
