"""`rankstats.sqlalchemy`."""

from datetime import UTC, datetime, timedelta

import psycopg
import pytest
import sqlalchemy as sa
from sqlalchemy.orm import DeclarativeBase, Mapped, Session, mapped_column

import rankstats.sqlalchemy as rs
from support.wrappers import as_row, calls

pytestmark = [pytest.mark.once, pytest.mark.filterwarnings("error::sqlalchemy.exc.SAWarning")]

SHOPS = sa.table("shops", *(sa.column(name, sa.Integer) for name in ("id", "sold", "offered")))
REVIEWS = sa.table("reviews", sa.column("product"), sa.column("stars"))
SOLD, OFFERED = SHOPS.c.sold, SHOPS.c.offered


class Base(DeclarativeBase):
    pass


class Post(Base):
    __tablename__ = "posts"
    id: Mapped[int] = mapped_column(primary_key=True)
    ups: Mapped[int] = mapped_column()
    downs: Mapped[int] = mapped_column()
    created_at = mapped_column(sa.DateTime(timezone=True))
    stored: Mapped[float] = mapped_column(
        sa.Computed(rs.wilson_lower(ups, ups + downs), persisted=True)
    )


SCORES = {
    "wilson": rs.wilson_lower(Post.ups, Post.ups + Post.downs, sides=1),
    "exact": rs.binom_interval(Post.ups, Post.ups + Post.downs, method="jeffreys").lower,
    "hot": rs.hot_score(Post.ups, Post.downs, Post.created_at, timedelta(days=1)),
}
for name, each in SCORES.items():
    sa.Index(name, each.desc().nulls_last(), Post.id.desc())


@pytest.fixture
def session(db, tables):
    with psycopg.connect(db.dsn, options=f"-c search_path={tables}") as connection:
        engine = sa.create_engine("postgresql+psycopg://", creator=lambda: connection)
        with Session(engine) as session:
            yield session


def from_shops(session, *expressions):
    return session.execute(sa.select(*expressions).order_by(SHOPS.c.id)).all()


def test_every_function_and_aggregate_answers_as_in_sql(db, session):
    for call in calls(db):
        wrapper = getattr(rs, call.name)
        for expression in (wrapper(*call.arguments.values()), wrapper(**call.arguments)):
            if call.returns_rows:
                columns = [getattr(expression, name) for name, _ in expression.type.columns]
                rows = list(map(tuple, session.execute(sa.select(*columns))))
            else:
                rows = [as_row(session.scalar(sa.select(expression)), call.rows[0])]
            assert repr(rows) == repr(call.rows), call.name


def test_options_arrays_and_arithmetic(db, session):
    expressions = {
        "wilson_lower(sold, offered, 0.95, 1) / 2": rs.wilson_lower(SOLD, OFFERED, sides=1) / 2,
        "norm_cdf(sold, 0, offered + 1)": rs.norm_cdf(SOLD, sd=OFFERED + 1),
        "rating_lower(ARRAY[sold, 1.5, NULL])": rs.rating_lower([SOLD, 1.5, None]),
        "(true_score(sold, 0.8, 'kelley')).mean": rs.true_score(SOLD, 0.8, "kelley").mean,
        "midrank(sold) OVER (ORDER BY sold)": rs.midrank(SOLD).over(order_by=SOLD),
    }
    for text, expression in expressions.items():
        assert from_shops(session, expression) == db.rows(f"SELECT {text} FROM shops ORDER BY id")


def test_a_composite_whole_and_by_field(session):
    rate = rs.binom_interval(SOLD, OFFERED, method="wilson")
    row = from_shops(session, rate.label("whole"), rate.lower, rate.upper)[1]
    assert (row.lower, row.upper) == pytest.approx((0.2553, 0.3662), abs=5e-5)  # Newcombe (1998)
    assert (row.whole.lower, row.whole.upper) == (row.lower, row.upper)
    chosen = sa.select(SHOPS.c.id).where(rate.upper < 0.7).order_by(rate.lower.desc())
    assert session.scalars(chosen).all() == [2, 1]
    with pytest.raises(AttributeError, match="middle"):
        _ = rate.middle


def test_a_prior_feeds_its_posterior(db, session):
    expected = db.rows("""
        SELECT (beta_posterior(sold, offered, alpha, beta)).mean
        FROM shops, (SELECT (beta_prior((sold, offered))).* FROM shops) AS prior ORDER BY id""")
    fit = rs.beta_prior(SOLD, OFFERED)
    fitted = sa.select(fit.label("prior")).subquery()
    for prior, source in ((fit.over(), SHOPS), (fitted.c.prior, SHOPS.join(fitted, sa.true()))):
        mean = rs.beta_posterior(SOLD, OFFERED, prior.alpha, prior.beta).mean
        query = sa.select(mean).select_from(source).order_by(SHOPS.c.id)
        assert session.execute(query).all() == expected
    assert session.scalar(sa.select(fit.filter(SOLD < 0))) is None


def test_a_table_function_is_called_once_for_all_its_columns(db, session):
    rows = rs.score_rows(sa.func.array_agg(SHOPS.c.id), sa.func.array_agg(SOLD), sd=10)
    query = sa.select(rows.id, rows.rank, rows.score).order_by(rows.rank.desc())
    assert [(row.id, row.rank) for row in session.execute(query)] == [
        (2, 4),
        (3, 3),
        (1, 2),
        (4, 1),
    ]
    text = query.compile(session.bind, compile_kwargs={"literal_binds": True})
    outputs = db.plan(text).partition("ProjectSet")[2].splitlines()[1]
    assert outputs.count("score_rows(") == 1


def test_an_update_of_many_rows_takes_a_half_life(session):
    session.execute(sa.text("CREATE TABLE trends AS SELECT NULL::float8 AS trend"))
    trends, day = sa.table("trends", sa.column("trend")), timedelta(days=1)
    start, at = datetime(2025, 1, 1, tzinfo=UTC), sa.bindparam("at", type_=sa.DateTime(True))
    added = sa.update(trends).values(trend=rs.trend_add(trends.c.trend, at, day))
    session.connection().execute(added, [{"at": start}, {"at": start + day}])
    count = session.scalar(sa.select(rs.trend_count(trends.c.trend, start + day, day)))
    assert count == pytest.approx(1.5)


def test_a_bound_from_raw_ratings_takes_the_sample_sd(session):
    stars = REVIEWS.c.stars
    query = sa.select(rs.average_lower_of(stars, highest=5)).where(REVIEWS.c.product == 1)
    assert session.scalar(query) == pytest.approx(1.889, abs=5e-4)
    with pytest.raises(ValueError, match="stddev_samp"):
        rs.average_lower(sa.func.avg(stars), sa.func.stddev_pop(stars), sa.func.count(stars))


def test_a_named_schema_takes_the_place_of_the_search_path(db, session):
    session.execute(sa.text("SET search_path = orm"))
    score = rs.in_schema(db.schema).wilson_lower(SOLD, OFFERED)
    assert from_shops(session, score)[0] == (db.value("wilson_lower(3, 10)"),)
    with pytest.raises(sa.exc.ProgrammingError, match="does not exist"):
        from_shops(session, rs.wilson_lower(SOLD, OFFERED))


def test_a_generated_column_and_indexes_that_paging_seeks_in(db, session):
    Base.metadata.create_all(session.connection())
    filled = """INSERT INTO posts SELECT i, i % 7, i % 3, to_timestamp(3600 * (i % 5))
                FROM generate_series(1, 900) AS i; ANALYZE posts"""
    session.execute(sa.text(filled))
    assert session.get(Post, 17).stored == db.value("wilson_lower(3, 5)")

    def explained(_connection, _cursor, statement, parameters, *_):
        return f"EXPLAIN {statement}", parameters

    for index, score in SCORES.items():
        posts = sa.select(score, Post.id).order_by(score.desc().nulls_last(), Post.id.desc())
        everything = session.execute(posts.limit(30)).all()
        after = posts.where(sa.tuple_(score, Post.id) < tuple(everything[4])).limit(25)
        connection = session.connection()
        assert connection.execute(after).all() == everything[5:]
        sa.event.listen(connection, "before_cursor_execute", explained, retval=True)
        plan = str(connection.execute(after).cursor.fetchall())
        sa.event.remove(connection, "before_cursor_execute", explained)
        assert (f"using {index}" in plan, "Index Cond" in plan, "Sort" in plan) == (1, 1, 0), plan
