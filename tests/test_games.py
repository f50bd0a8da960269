"""bradley_terry and rank_games on awkward schedules. A game is as in specs/games.py."""

import random
from collections import namedtuple
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from scipy import special

from specs import games as spec
from support import seasons
from support.regions import close_to, flat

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


@cache
def season_and_fit(seed, has_draws):
    rng = random.Random(seed)
    games = [
        (first, second, result if has_draws else round(result), weight * rng.random(), at_home)
        for first, second, result, weight, at_home in zip(*spec.weighted_season(rng), strict=True)
        for _ in range(7)  # enough for numpy
    ]
    return games, {str(id): list(map(float, x)) for id, *x in spec.Posterior(games, 2).unshrunken()}


@pytest.mark.parametrize(("seed", "has_draws"), [(0, False), (1, False), (4, True), (5, True)])
def test_each_league_is_rank_estimates_of_its_unshrunken_strengths(any_form, seed, has_draws):
    query = "SELECT * FROM rank_estimates(%s::text[], %s::float8[], %s::float8[], 0.9)"
    games, fit = season_and_fit(seed, has_draws)
    rows = ranked(any_form, games, ", 0.9")
    for league in {row.league for row in rows}:
        own = sorted(row for row in rows if row.league == league)
        ids = [row.id for row in own]
        fitted, ses, noise = np.transpose([fit[id] for id in ids])
        table = sorted(any_form.rows(query, [ids, list(fitted), list(ses * np.sqrt(noise))]))
        estimates, _, uppers = spec.ELO_POINTS * np.transpose([row[4:] for row in table])
        margins = (uppers - estimates) / np.sqrt(noise)
        estimates += 1500 - np.average(estimates, weights=[row.games for row in own])
        expected = np.transpose([estimates, estimates - margins, estimates + margins])
        assert np.array([row[4:7] for row in own]) == pytest.approx(expected, abs=1e-4)
        exact_fields = 2 if has_draws else 4
        assert [row[:exact_fields] for row in own] == [row[:exact_fields] for row in table]


def test_57_wins_to_43_leave_both_places_open_and_65_to_35_do_not(any_form):
    assert [row[:4] for row in ranked(any_form, record(57, 43))] == [("a", 1, 1, 2), ("b", 2, 1, 2)]
    assert [row[:4] for row in ranked(any_form, record(65, 35))] == [("a", 1, 1, 1), ("b", 2, 2, 2)]


ROUND_ROBIN = [
    (first, second, result, times)
    for first, second in combinations("abcdef", 2)
    for lead in [ord(second) - ord(first)]
    for result, times in [(1, 6 + lead), (0.5, 3), (0, 6 - lead)]
]


@pytest.mark.parametrize("games", [record(57, 43), record(5000, 5000), ROUND_ROBIN])
@pytest.mark.parametrize("result", [0, 0.5, 1])
def test_a_newcomer_moves_nobody_by_two_points(db, games, result):
    before = [row[4:7] for row in sorted(ranked(db, games))]
    after = [row[4:7] for row in sorted(ranked(db, [*games, ("z", "a", result, 1)]))]
    assert flat(after[:-1]) == close_to(before, abs=2)


def test_a_weight_is_a_number_of_rows(any_form):
    counted = [("a", "b", 1, 3, True), ("b", "c", 0.25, 2, False), ("c", "a", 1, 1, True)]
    rows = [(a, b, result, 1, home) for a, b, result, times, home in counted for _ in range(times)]
    weightless = [("a", "c", 1, 0, True), ("a", "z", 1, 0, False)]
    expected = close_to(numbers(ranked(any_form, rows)), rel=1e-12)
    assert numbers(ranked(any_form, counted + weightless)) == expected
    assert ranked(any_form, weightless) == []


def test_on_neutral_ground_the_sides_may_be_swapped(db):
    swapped = [(b, a, 1 - result, weight, False) for a, b, result, weight in ROUND_ROBIN]
    given, rows = ranked(db, ROUND_ROBIN), ranked(db, swapped)
    assert numbers(row[:-1] for row in rows) == close_to(numbers(x[:-1] for x in given), rel=1e-12)
    assert (given[0].home_advantage, rows[0].home_advantage) == (None, 0)


def test_wins_that_all_came_at_home_decide_nothing(db):
    rows = ranked(db, [(*game, True) for game in record(650, 350)])
    assert [(row.best, row.worst) for row in rows] == [(1, 2), (1, 2)]


def test_a_game_with_a_null_is_skipped(any_form):
    game = ("a", "b", 1, 2, True)
    other = ("a", "z", 0, 1, True)
    holed = [(*other[:i], None, *other[i + 1 :]) for i in range(len(other))]
    assert ranked(any_form, [game, *holed]) == ranked(any_form, [game])
    assert list(strengths(any_form, [game[:3]])) == ["a", "b"]
    rows = call(any_form, "bradley_terry", [each[:3] for each in (game, *holed[:3])])
    assert [(id, games) for id, _, _, games in rows] == [("a", 1), ("b", 1)]


def test_leagues_come_largest_first_and_each_is_ranked_alone(any_form):
    leagues = [ROUND_ROBIN, [("x", "y", 1, 9), ("z", "y", 0, 9)], [("g", "h", 1, 4)]]
    leagues.append([("i", "j", 0, 400)])
    rows = ranked(any_form, [game for games in reversed(leagues) for game in games])
    alone = [
        row._replace(league=number)
        for number, games in enumerate(leagues, 1)
        for row in ranked(any_form, games)
    ]
    assert "".join(row.id for row in rows) == "abcdefxyzghji"
    assert numbers(rows) == close_to(numbers(alone), rel=1e-12)


def test_a_shuffled_chain_is_one_league_until_it_is_cut(any_form):
    players = random.Random(1).sample(range(200), 200)
    games = [(players[i], players[i + 1], 0.5) for i in range(199) if i != 119]
    leagues = {int(row.id): row.league for row in ranked(any_form, games)}
    assert [leagues[each] for each in players] == [1] * 120 + [2] * 80


def test_equal_points_in_a_round_robin_share_a_place(any_form):
    rng = random.Random(2)
    games = [(a, b, rng.choice([0, 0.5, 1])) for a, b in combinations("abcdefghijklmnopqr", 2)]
    points = {id: 0 for game in games for id in game[:2]}
    for first, second, result in games:
        points[first] += result
        points[second] += 1 - result
    places = sorted((1 + sum(x > own for x in points.values()), id) for id, own in points.items())
    assert len(set(points.values())) < len(points)
    assert [(row.place, row.id) for row in ranked(any_form, games)] == places


def test_any_weights_give_a_sound_table(any_form):
    rng = random.Random(3)
    for _ in range(12):
        weights = [5e-324, 1e-200, 1e-20, 1e-6, 1, 1e5, 9e10]
        results = [0, 5e-324, 1e-25, 0.5, 1 - 1e-16, 1]
        games = [
            (*rng.sample("abcdef", 2), rng.choice(results), rng.choice(weights), rng.random() < 0.5)
            for _ in range(rng.randint(1, 11))
        ]
        for row in ranked(any_form, games):
            assert 1 <= row.best <= row.place <= row.worst <= 6
            assert -1e5 < row.lower < row.estimate < row.upper < 1e5


REFUSED = {
    "bradley_terry('{a,b}'::text[], '{b,b}', '{1,0}')": '"b" is on both sides',
    "bradley_terry(ARRAY[1], ARRAY[2], '{3}')": "3",
    "bradley_terry(ARRAY[1], ARRAY[2], '{1}', 0)": "prior_sd is 0",
    "bradley_terry(ARRAY[1], ARRAY[2], '{1}', 1001)": "prior_sd is 1001",
    "rank_games('{a,b}'::text[], '{b,b}', '{1,0}')": '"b" is on both sides',
    "rank_games(ARRAY[1], ARRAY[2], '{-1}')": "-1",
    "rank_games(ARRAY[1], ARRAY[2], '{1}', '{-2}')": "-2",
    "rank_games(ARRAY[1, 2], ARRAY[2, 1], '{1,1}', '{6e11,6e11}')": "the sum of the weights",
    "rank_games(ARRAY[1], ARRAY[2], '{1}', at_home => '{t,f}')": "at_home",
    "rank_games(ARRAY[1], ARRAY[2], '{1}', confidence => 95)": "confidence is 95",
}


@pytest.mark.parametrize("call", REFUSED)
def test_bad_input_is_named(db, call):
    db.assert_refused_by_name(call, REFUSED[call])
