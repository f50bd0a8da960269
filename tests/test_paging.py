"""The manual's way to page, with the cursor sent through each driver and back."""

import json
import re

import pytest

from support.commands import environment, require_node, succeed
from support.manual import sql_with

PAGE = "recipes/votes.md"
WILSON = "wilson_lower(ups, ups + downs)"
SCORES = [
    WILSON,
    "(beta_posterior(ups, ups + downs, 59, 175)).lower",
    "hot_score(ups, downs, created_at)",
    "trend_add(NULL, created_at, '1 day', ups)",
]
# Many ties, counts whose sum passes a smallint, and times that differ within a millisecond.
COMMENTS = """
    CREATE TABLE comments AS
    SELECT i::bigint AS id, 32000 + i % 3 AS ups, 900 + i % 2 AS downs,
           timestamptz '2025-07-01 12:00+00' + i % 17 * interval '70 microseconds' AS created_at
    FROM generate_series(1, 100) AS i"""
NODE_PG = """
const client = new (require("pg").Client)();
const [first, next] = JSON.parse(require("fs").readFileSync(0, "utf8"));
client.connect().then(async () => {
  const ids = [];
  let { rows } = await client.query(first);
  while (rows.length && ids.length < 1000) {
    ids.push(...rows.map((row) => Number(row.id)));
    const { score, id } = JSON.parse(JSON.stringify(rows.at(-1)));
    ({ rows } = await client.query(next, [score, id]));
  }
  console.log(JSON.stringify(ids));
  await client.end();
});
"""


def queries(score):
    blocks = sql_with(PAGE, "CREATE TABLE comments"), sql_with(PAGE, "PREPARE next_page")
    return [re.search("^SELECT id[^;]*", x, re.M)[0].replace(WILSON, score) for x in blocks]


def with_psycopg(server, database, first, following):
    ids, rows = [], database.rows(first)
    while rows and len(ids) < 1000:
        ids += [row[0] for row in rows]
        rows = database.rows(re.sub(r"\$\d", "%s", following), [rows[-1][-1], rows[-1][0]])
    return ids


def with_node(server, database, *statements):
    require_node("pg")
    path = {"PGOPTIONS": f"-c search_path=public,{database.schema}"}
    variables = environment(server, database) | path
    return json.loads(succeed("node", "-e", NODE_PG, input=json.dumps(statements), env=variables))


@pytest.mark.once
@pytest.mark.parametrize("pages", [with_psycopg, with_node], ids=["psycopg", "node-pg"])
def test_every_row_comes_once_and_in_order(server, db, pages):
    db.run(COMMENTS)
    try:
        for score in SCORES:
            in_order = db.column(f"SELECT id FROM comments ORDER BY {score} DESC, id DESC")
            assert pages(server, db, *queries(score)) == in_order, score
    finally:
        db.run("DROP TABLE comments")


def test_a_later_page_seeks_in_the_index(db):
    with db.connection.transaction(force_rollback=True):
        db.run(sql_with(PAGE, "CREATE TABLE comments"))
        db.run("SET LOCAL plan_cache_mode = force_generic_plan")
        db.run(f"PREPARE page AS {queries(WILSON)[1]}")
        plan = db.plan("EXECUTE page(0.5, 1)")
        db.run("DEALLOCATE page")
    assert "Index Scan using comments_best" in plan
    assert "Index Cond" in plan
    assert "Sort" not in plan


def test_a_negative_counter_fails_the_update_unless_it_is_clamped(db):
    with db.connection.transaction(force_rollback=True):
        db.run(sql_with(PAGE, "CREATE TABLE comments") + sql_with(PAGE, "GENERATED"))
        assert db.run(sql_with(PAGE, "greatest")).rowcount == 1
        assert db.error("UPDATE comments SET downs = downs - 1 WHERE id = 3565").sqlstate == "22023"
