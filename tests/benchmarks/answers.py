"""Item analysis, beside an export to pandas."""

import numpy as np
import pandas as pd

from .exports import copied_out
from .timing import EDITIONS, ms, seconds

# People, items, the items that each is asked, the share of those skipped, and a score from `x`.
TESTS = {
    "30 people, 40 items, right or wrong": (30, 40, 40, 0, "(x > 0)::int"),
    "20,000 people, 50 items, a tenth skipped": (20_000, 50, 50, 0.1, "(x > 0)::int"),
    "The same, with continuous scores": (20_000, 50, 50, 0.1, "x"),
    "5,000 people, 20 of 1,000 items each": (5_000, 1000, 20, 0, "(x > 0)::int"),
}
CREATE = """
    DROP TABLE IF EXISTS answers; SELECT setseed(0.25);
    CREATE UNLOGGED TABLE answers AS
    SELECT person, (first + i) % {1} AS item, {4} AS score
    FROM (SELECT generate_series(1, {0}) AS person, random() AS ability,
                 floor({1} * random())::int AS first) AS people,
         LATERAL (SELECT generate_series(1, {2}) AS i, ability - random() AS x) AS items
    WHERE random() + 0 * x >= {3};
    ANALYZE answers"""
QUERY = """SELECT ({}.item_analysis(array_agg(person), array_agg(item), array_agg(score))).*
           FROM answers"""


def in_pandas(database):
    names = ["person", "item", "score"]
    columns = copied_out(database, [f"{each}::float8" for each in names], "answers")
    table = pd.DataFrame(columns.T, columns=names).pivot(index="person", columns="item")
    covariances = table.cov()
    variances, with_total, k = np.diag(covariances), covariances.sum(), len(covariances)
    of_rest = with_total.sum() - 2 * with_total + variances
    item_rest = (with_total - variances) / np.sqrt(variances * of_rest)
    alpha_without = (k - 1) / (k - 2) * (1 - (variances.sum() - variances) / of_rest)
    return table.count(), table.mean(), table.std(), item_rest, alpha_without


def analysis_rows(bench):
    for title, shape in TESTS.items():
        bench.database.run(CREATE.format(*shape))
        ours = [bench.time(QUERY.format(schema), 2) for schema in EDITIONS]
        yield [title, *map(ms, ours), ms(seconds(lambda: in_pandas(bench.database), 2))]
