import pytest
from click.testing import CliRunner

from rankstats.cli import main

PRINTED = {
    "posterior --rank 90 --n 100 --reliability 0.8": "kelley: mean 60.0, 95% interval 52.2 to 67.9",
    "posterior --rank 1 --n 1 --reliability 1": "normal: mean 50.0, 95% interval 50.0 to 50.0",
    "ranks --n 50": "2.1167",
    "ranks --n 1e6": "4.7615",
    "binomial --n 100 --p 0.5 --at-least 60": "P(X ≥ 60) = 0.02844",
    "binomial --n 1e8 --p 0.3 --at-least 30000001": "= 0.5",
    "binomial --n 0 --p 1 --at-least 0": "= 1",
}
REFUSED = {
    "posterior --rank 100 --n 90 --reliability 0.8 -o a.png": "swapped",
    "ranks --n nan -o a.png": "n is NaN",
    "binomial --n 10 --p 2 --at-least 3 -o a.png": "p is 2",
    "binomial --n 10 --p 0.5 --at-least 11 -o a.png": "at-least is 11",
    "ranks --n 5 -o a.bmp": ".png or .svg",
    "ranks --n 5 -o missing/a.png": "No such file",
}


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize(("suffix", "opening"), [("png", b"\x89PNG"), ("svg", b"<?xml")])
@pytest.mark.parametrize("arguments", PRINTED)
def test_a_picture_and_its_figures(tmp_path, arguments, suffix, opening):
    output = tmp_path / f"picture.{suffix}"
    result = CliRunner().invoke(main, ["plot", *arguments.split(), "-o", str(output)])
    assert PRINTED[arguments] in result.output
    assert output.read_bytes().startswith(opening)


@pytest.mark.parametrize("arguments", REFUSED)
def test_bad_input_gets_one_line(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["plot", *arguments.split()])
    (line,) = result.output.splitlines()
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert REFUSED[arguments] in line
