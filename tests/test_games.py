"""bradley_terry and rank_games on awkward schedules. A game is as in specs/games.py."""

from collections import namedtuple

import numpy as np
import pytest
from scipy import special

from specs import games as spec
from support import seasons
from support.regions import flat

Row = namedtuple("Row", "id place best worst estimate lower upper games league home_advantage")
TYPES = ("text", "text", "float8", "float8", "boolean")


def call(database, function, games, options=""):
    """Games may stop short after the result or the weight."""
    columns = [[x if x is None else str(x) for x in each] for each in zip(*games, strict=True)]
    arrays = ", ".join(f"%s::text[]::{kind}[]" for kind in TYPES[: len(columns)])
    return database.rows(f"SELECT * FROM {function}({arrays}{options})", columns)


def ranked(database, games, options=""):
    return [Row(*row) for row in call(database, "rank_games", games, options)]


def numbers(rows):
    return flat([row[1:] for row in sorted(rows)])


def record(wins, losses):
    return [("a", "b", 1, wins), ("a", "b", 0, losses)]


def strengths(database, games, prior_sd=2):
    rows = call(database, "bradley_terry", games, f", {prior_sd}")
    truth = flat(spec.bradley_terry(*zip(*games, strict=True), prior_sd))
    assert numbers(rows) == pytest.approx(list(map(float, truth)), rel=1e-6, abs=1e-12)
    return {id: strength for id, strength, _, _ in rows}


@pytest.mark.parametrize("prior_sd", [0.001, 2, 1000])
def test_an_unbeaten_player_stays_finite_and_first(any_form, prior_sd):
    games = [("a", "b", 1), ("c", "a", 0), ("b", "c", 0.5), ("c", "d", 1)] * 500
    fitted = strengths(any_form, games, prior_sd)
    assert max(fitted, key=fitted.get) == "a"


@pytest.mark.parametrize("prior_sd", [2, 1000])
def test_leagues_that_never_meet_are_each_centred(any_form, prior_sd):
    games = [("a", "b", 1), ("a", "b", 0.5), ("x", "y", 0), ("y", "z", 1), ("z", "x", 0.5)] * 300
    fitted = strengths(any_form, games, prior_sd)
    assert fitted["a"] + fitted["b"] == pytest.approx(0, abs=1e-6)


def test_a_chain_of_wins_under_the_weakest_prior(any_form):
    fitted = strengths(any_form, list(zip("abcdefg", "bcdefgh", [1] * 7, strict=True)), 1000)
    assert sorted(fitted, key=fitted.get) == list("hgfedcba")


def test_one_game_and_nothing_but_draws(any_form):
    assert strengths(any_form, [("a", "b", 1)])["a"] > 0
    assert set(strengths(any_form, [("a", "b", 0.5), ("b", "c", 0.5)]).values()) == {0}


@pytest.mark.parametrize("schedule", [seasons.uneven, seasons.conferences, seasons.chain])
def test_the_ses_of_a_large_league_against_a_dense_inverse(any_form, schedule):
    """With enough players and games for batches of rows, and for numpy's panels."""
    rng, size = np.random.default_rng(1), 75
    firsts, seconds = schedule(rng, size, 30)
    results = seasons.results_of(rng, (firsts - seconds) / 30)
    rows = call(any_form, "bradley_terry", zip(firsts, seconds, results, strict=True))
    ids, fitted, ses, played = np.array(rows, float).T
    design = (firsts[:, None] == ids) * 1.0 - (seconds[:, None] == ids)
    chances, shares = special.expit(design @ fitted), played / played.sum()
    assert design.T @ (results - chances) == pytest.approx(fitted / 4, abs=1e-11)
    hessian = design.T * chances * (1 - chances) @ design + np.eye(len(ids)) / 4
    contrasts = np.eye(len(ids)) - shares
    variances = np.diag(contrasts @ np.linalg.inv(hessian) @ contrasts.T)
    assert ses == pytest.approx(np.sqrt(variances / (1 - shares)), rel=1e-11)


def test_a_newcomer_leaves_the_ses_of_the_others(db):
    games = [("a", "b", i % 2) for i in range(10_000)]
    before, after = (call(db, "bradley_terry", each) for each in (games, [*games, ("c", "a", 1)]))
    assert [se for _, _, se, _ in after[:2]] == pytest.approx([before[0][2]] * 2, rel=1e-3)


REFUSED = {
    "bradley_terry('{a,b}'::text[], '{b,b}', '{1,0}')": '"b" is on both sides',
    "bradley_terry(ARRAY[1], ARRAY[2], '{3}')": "3",
    "bradley_terry(ARRAY[1], ARRAY[2], '{1}', 0)": "prior_sd is 0",
    "bradley_terry(ARRAY[1], ARRAY[2], '{1}', 1001)": "prior_sd is 1001",
}


@pytest.mark.parametrize("call", REFUSED)
def test_bad_input_is_named(db, call):
    function, _, message = db.refusal(f"* FROM {call}").message_primary.partition(": ")
    assert function == call.partition("(")[0]
    assert REFUSED[call] in message
