import pytest

MAX_COUNT = "9.007199254740992e+15"
MESSAGES = {
    "wilson_lower(-1, 100)": "successes is -1, but must be between 0 and trials (100)",
    "wilson_lower(10, 5)": "successes is 10, but must be between 0 and trials (5)",
    "wilson_upper(1, 1e16)": f"trials is 1e+16, but must be between 0 and {MAX_COUNT}",
    "wilson_lower(1, 2, 0.95, 3)": "sides is 3, but must be 1 or 2",
    "rank_to_score(1, 2.5)": f"n is 2.5, but must be a whole number between 1 and {MAX_COUNT}",
    "rank_to_score(0, 5)": "rank is 0, but must be between 1 and n (5)",
    "rank_to_score(1, 5, sd => 0)": "sd is 0, but must be between 1e-150 and 1e+150",
    "binom_logpmf('NaN', 5, 0.5)": "k is NaN, but must be a number",
    "binom_logpmf(1, 5, 50)": "p is 50, but must be between 0 and 1",
    "true_score(60, 0.8, 'flat')": 'prior is "flat", but must be one of normal, uniform, kelley',
    "binom_interval(1.5, 3, method => 'wilson_cc')": "successes is 1.5, but must be a whole number",
    "rating_lower('{4,-1}')": f"counts[2] is -1, but must be between 0 and {MAX_COUNT}",
    "rating_lower('{4}')": "the length of counts is 1, but must be between 2 and 1000",
    "rating_counts(4.5, 5)": "rating is 4.5, but must be a whole number between 1 and levels (5)",
    "hot_score(1, 0, 'infinity')": "created_at is Infinity, but must be finite",
    "tscore(1, 0, 1e-200)": "sd is 1e-200, but must be 0, or between 1e-150 and 1e+150",
    "beta_cdf(0.5, 0, 1)": "a is 0, but must be between 1e-100 and 1e+30",
    "poisson_interval(3, 0)": "events is 3, but must be 0 when exposure is 0",
    "average_lower(6, 1, 9)": "average is 6, but must be between lowest (1) and highest (5)",
    "average_lower(3, 9, 9)": "sd is 9, but must be between 0 and the length of the scale (4)",
    "p_adjust('{1,2}', '{0.5}')": "the length of p_values is 1, but must be that of ids (2)",
    "score_rows('{1}', '{NaN}')": "vals is NaN, but must be a number",
    "normal_scores('{}', sd => -1)": "sd is -1, but must be between 1e-150 and 1e+150",
}
HINTS = {
    "wilson_lower(10, 5)": "ups + downs",
    "wilson_lower(1, 2, 1.96)": "z value",
    "wilson_lower(1, 2, 95)": "percentage",
    "tscore_posterior(1, 2, 0.8, confidence => 0.05)": "alpha",
    "rank_to_score(100, 3)": "swapped",
    "rank_to_score(100, 3.5)": "swapped",
}


@pytest.mark.parametrize("call", MESSAGES)
def test_message(db, call):
    error = db.refusal(call)
    assert error.message_primary == f"{call.partition('(')[0]}: {MESSAGES[call]}"


@pytest.mark.parametrize("call", HINTS)
def test_hint(db, call):
    assert HINTS[call] in db.refusal(call).message_hint


@pytest.mark.parametrize("call", ["wilson_lower(10, 5)", "beta_posterior(1, 2, 0, 1)"])
def test_no_python_frames_reach_the_user(py, call):
    probe = "import sys; plpy.error(sys.version_info < (3, 11))"
    if py.error(f"DO LANGUAGE plpython3u '{probe}'").message_primary.endswith("True"):
        pytest.skip("before Python 3.11 the thread holds a traceback of its own")
    # PL/Python writes the heading whenever a function raises.
    heading = "Traceback (most recent call last):"
    assert py.refusal(call).context == f'{heading}\nPL/Python function "{call.partition("(")[0]}"'


@pytest.mark.parametrize("spelling", ["Van der Waerden", "VAN-DER-WAERDEN", "van der_waerden"])
def test_option_spellings(db, spelling):
    call = "rank_to_score(3, 3, method => %s)"
    assert db.value(call, [spelling]) == pytest.approx(0.6744897501960817, rel=1e-15)


def test_the_default_option_in_another_spelling(db):
    assert db.value("rank_to_score(2, 2, method => 'Mode')") == pytest.approx(0.50605446898918076)
