"""`rankstats.django`."""

import pickle
from datetime import UTC, datetime, timedelta

import django
import pytest
from django.conf import settings
from django.db import ProgrammingError, connection, models
from django.db.migrations.writer import MigrationWriter
from django.db.models import Avg, Count, F, Q, StdDev, Value, Window
from django.test import override_settings

import rankstats.django
from rankstats.django import (
    AverageLower,
    AverageLowerOf,
    BetaPrior,
    BinomInterval,
    HotScore,
    Midrank,
    NormalPrior,
    RatingCounts,
    RatingLower,
    Row,
    TrueScore,
    WilsonLower,
)
from support.wrappers import as_row, calls

pytestmark = pytest.mark.once

settings.configure(DATABASES={"default": {"ENGINE": "django.db.backends.postgresql"}}, USE_TZ=False)
django.setup()


class Shop(models.Model):
    sold = models.IntegerField()
    offered = models.IntegerField()

    class Meta:
        app_label, db_table, ordering = "orm", "shops", ("id",)


class Review(models.Model):
    product = models.IntegerField()
    stars = models.IntegerField(null=True)

    class Meta:
        app_label, db_table = "orm", "reviews"


SCORES = {
    "wilson": WilsonLower("ups", F("ups") + F("downs"), sides=1),
    "exact": BinomInterval("ups", F("ups") + F("downs"), method="jeffreys").lower,
    "hot": HotScore("ups", "downs", "created_at", timedelta(days=1)),
}


class Post(models.Model):
    ups = models.IntegerField()
    downs = models.IntegerField()
    created_at = models.DateTimeField()
    stored = models.GeneratedField(
        expression=WilsonLower("ups", F("ups") + F("downs")),
        output_field=models.FloatField(),
        db_persist=True,
    )

    class Meta:
        app_label = "orm"
        indexes = tuple(
            models.Index(score.desc(), F("id").desc(), name=name) for name, score in SCORES.items()
        )


@pytest.fixture(autouse=True)
def connected(db, tables):
    info = db.connection.info
    connection.settings_dict.update(
        NAME=info.dbname, USER=info.user, HOST=info.host, PORT=info.port
    )
    connection.settings_dict["OPTIONS"] = {"options": f"-c search_path={tables}"}
    yield
    connection.close()


def values_of(expression):
    return list(Shop.objects.annotate(x=expression).values_list("x", flat=True))


def test_every_function_and_aggregate_answers_as_in_sql(db):
    for call in calls(db):
        if not call.returns_rows:
            wrapper = getattr(rankstats.django, call.name.title().replace("_", ""))
            given = [Value(x) if isinstance(x, str) else x for x in call.arguments.values()]
            for expression in (wrapper(*given), wrapper(**call.arguments)):
                (answer,) = values_of(expression)[:1]
                (expected,) = call.rows
                assert repr(as_row(answer, expected)) == repr(expected), call.name


def test_an_annotation_of_integers_is_a_float():
    shops = Shop.objects.annotate(score=WilsonLower("sold", "offered"))
    assert shops.first().score == pytest.approx(0.10779, abs=1e-5)
    assert [shop.id for shop in shops.filter(score__gt=0.2).order_by("-score")] == [3, 2]


def test_options_and_arrays(db):
    expressions = {
        "wilson_lower(sold, offered, 0.95, 1)": WilsonLower("sold", "offered", sides=1),
        "rating_lower(ARRAY[sold, 1.5, offered])": RatingLower(["sold", 1.5, "offered"]),
        "(true_score(sold, 0.8, 'kelley')).mean": TrueScore("sold", 0.8, "kelley").mean,
        "(true_score(sold, 0.8, offered, 9)).sd": TrueScore("sold", 0.8, "offered", 9).sd,
        "midrank(sold) OVER (ORDER BY sold)": Window(Midrank("sold"), order_by="sold"),
    }
    for text, expression in expressions.items():
        assert values_of(expression) == db.column(f"SELECT {text} FROM shops ORDER BY id")


def test_a_wrong_argument_is_refused():
    with pytest.raises(TypeError, match=r"wilson_lower\(successes, trials, .*'confidance'"):
        WilsonLower("sold", "offered", confidance=0.9)
    with pytest.raises(TypeError, match="'trials'"):
        WilsonLower("sold")


def test_a_composite_whole_and_by_field():
    shops = Shop.objects.annotate(rate=BinomInterval("sold", "offered", method=Value("wilson")))
    rate = pickle.loads(pickle.dumps(shops[1].rate))
    assert (rate.lower, rate.upper) == pytest.approx((0.2553, 0.3662), abs=5e-5)  # Newcombe (1998)
    chosen = shops.filter(rate__upper__lt=0.7).order_by("-rate__lower")
    assert list(chosen.values_list("id", F("rate__upper")))[:1] == [(2, rate.upper)]


def test_aggregates(db):
    prior = BetaPrior("sold", "offered", filter=Q(id__lt=4))
    (expected,) = db.rows("SELECT (beta_prior((sold, offered))).* FROM shops WHERE id < 4")
    found = Shop.objects.aggregate(whole=prior, alpha=prior.alpha)
    assert (found["whole"], found["alpha"]) == (expected, expected[0])
    assert values_of(Window(prior)) == [expected] * 4
    assert Shop.objects.none().aggregate(whole=prior) == {"whole": None}
    counts = Review.objects.values_list("product").annotate(counts=RatingCounts("stars", 5))
    assert dict(counts) == {1: [1, 0, 0, 0, 1], 2: [0, 0, 0, 1, 0]}


def test_a_bound_from_raw_ratings_takes_the_sample_sd(db):
    products = Review.objects.values_list("product").order_by("product")
    assert dict(products.annotate(x=AverageLowerOf("stars")))[1] == pytest.approx(1.889, abs=5e-4)
    chosen = AverageLowerOf("stars", 0, filter=Q(stars__gt=1), confidence=0.9)
    assert dict(products.annotate(x=chosen))[1] == db.value("average_lower(5, NULL, 1, 0, 5, 0.9)")


def test_the_population_sd_is_refused():
    def summaries(sample):
        sd = StdDev("stars", sample=sample)
        return Review.objects.values("product").annotate(mean=Avg("stars"), sd=sd, n=Count("stars"))

    bound, prior = AverageLower("mean", "sd", "n"), NormalPrior("mean", "sd", "n")
    assert summaries(True).annotate(x=bound).get(product=1)["x"] == pytest.approx(1.889, abs=5e-4)
    assert summaries(True).aggregate(x=prior)["x"].within_sd > 0
    with pytest.raises(ValueError, match=r"average_lower: .*sample=True"):
        summaries(False).annotate(x=bound)
    with pytest.raises(ValueError, match=r"normal_prior: .*sample=True"):
        summaries(False).aggregate(x=prior)


def test_a_setting_takes_the_place_of_the_search_path(db):
    connection.settings_dict["OPTIONS"] = {"options": "-c search_path=orm"}
    with pytest.raises(ProgrammingError, match="does not exist"):
        values_of(WilsonLower("sold", "offered"))
    with override_settings(RANKSTATS_SCHEMA=db.schema):
        assert values_of(WilsonLower("sold", "offered"))[0] == db.value("wilson_lower(3, 10)")
        assert values_of(Window(BetaPrior("sold", "offered")))[0].alpha > 0


def test_migrations_can_write_the_expressions_down():
    for expression in (*SCORES.values(), Post._meta.get_field("stored").expression):
        text, imports = MigrationWriter.serialize(expression)
        names = {}
        exec("\n".join([*imports, f"again = {text}"]), names)
        assert names["again"] == expression != WilsonLower("ups", "downs")


def test_a_generated_field_and_indexes_that_paging_seeks_in(db):
    with connection.schema_editor() as editor:
        editor.create_model(Post)
    start = datetime(2025, 1, 1, tzinfo=UTC)
    Post.objects.bulk_create(
        Post(ups=i % 7, downs=i % 3, created_at=start + timedelta(hours=i % 5)) for i in range(900)
    )
    db.run("ANALYZE orm_post")
    assert Post.objects.filter(ups=3, downs=2)[0].stored == db.value("wilson_lower(3, 5)")
    for index, score in SCORES.items():
        posts = Post.objects.annotate(score=score).order_by("-score", "-id")
        everything = list(posts[:30])
        last = everything[4]
        after = posts.alias(key=Row("score", "id")).filter(key__lt=Row(last.score, last.id))[:25]
        assert list(after) == everything[5:]
        assert f"Index Scan using {index}" in posts[:5].explain()
        plan = after.explain()
        assert (f"using {index}" in plan, "Index Cond" in plan, "Sort" in plan) == (1, 1, 0), plan
