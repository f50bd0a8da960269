"""What a database holds, in a form that can be compared."""

from psycopg.errors import DataCorrupted

from rankstats.install.installer import install

ROUTES = ("migrations", "extension")
USER_OBJECTS = """
CREATE TABLE posts (
  id int PRIMARY KEY, up int, total int,
  score float8 GENERATED ALWAYS AS (wilson_lower(up, total)) STORED,
  surprise float8 GENERATED ALWAYS AS (binom_logpmf(up, total, 0.5)) STORED
);
INSERT INTO posts SELECT i, i % 37, 36 + i % 101 FROM generate_series(1, 300) AS i;
CREATE INDEX posts_by_upper ON posts (wilson_upper(up, total) DESC NULLS LAST);
CREATE VIEW graded AS
  SELECT id, rank_to_score(midrank(up) OVER (ORDER BY up), count(up) OVER ()) AS grade FROM posts;
CREATE MATERIALIZED VIEW report AS
  SELECT id, grade, score, tscore_posterior(id, 300, 0.8) AS estimate, blom
  FROM graded NATURAL JOIN posts p
  JOIN (SELECT value, score AS blom FROM normal_scores((SELECT array_agg(up) FROM posts),
                                                       method => 'Blom')) AS s ON value = up;
"""


def populate(database, edition, route):
    if route == "extension":
        database.run(f"CREATE EXTENSION {edition.schema} CASCADE")
    else:
        install(database.connection, edition)
    database.run(USER_OBJECTS)


def user_data(database):
    database.run("SET enable_seqscan = off")
    top = "SELECT wilson_upper(up, total) FROM posts ORDER BY 1 DESC NULLS LAST LIMIT 20"
    assert "posts_by_upper" in database.plan(top)
    tables = [f"SELECT t::text FROM {name} t ORDER BY id" for name in ("posts", "graded", "report")]
    return [database.rows(query) for query in (top, *tables)]


def definitions(database):
    """Every definition, comment and grant in the edition's schema."""
    query = """
        SELECT p.oid::regprocedure::text, obj_description(p.oid, 'pg_proc'),
               coalesce(proacl, acldefault('f', proowner))::text,
               pg_get_functiondef(p.oid)
        FROM pg_proc p WHERE pronamespace = to_regnamespace(%(schema)s) AND prokind = 'f'
        UNION ALL
        SELECT p.oid::regprocedure::text, obj_description(p.oid, 'pg_proc'),
               coalesce(proacl, acldefault('f', proowner))::text,
               (aggtransfn, aggfinalfn, aggcombinefn, agginitval, proparallel)::text
        FROM pg_proc p JOIN pg_aggregate a ON a.aggfnoid = p.oid
        WHERE pronamespace = to_regnamespace(%(schema)s)
        UNION ALL
        SELECT typname, obj_description(oid, 'pg_type'),
               coalesce(typacl, acldefault('T', typowner))::text, ARRAY(
          SELECT (attname, atttypid::regtype) FROM pg_attribute
          WHERE attrelid = typrelid ORDER BY attnum)::text
        FROM pg_type WHERE typnamespace = to_regnamespace(%(schema)s)
        UNION ALL
        SELECT nspname, obj_description(oid, 'pg_namespace'), nspacl::text, ''
        FROM pg_namespace WHERE nspname = %(schema)s
        ORDER BY 1
    """
    return database.rows(query, {"schema": database.schema})


def corrupt_indexes(superuser):
    """The user's B-trees that lack an entry for some row, by amcheck."""
    superuser.run("CREATE EXTENSION IF NOT EXISTS amcheck")
    indexes = superuser.column("""
        SELECT c.oid::regclass::text FROM pg_class c JOIN pg_am a ON a.oid = relam
        WHERE relkind = 'i' AND amname = 'btree' AND relnamespace = 'public'::regnamespace
        ORDER BY 1""")
    corrupt = []
    for index in indexes:
        try:
            superuser.run("SELECT bt_index_check(%s::regclass, heapallindexed => true)", [index])
        except DataCorrupted:
            corrupt.append(index)
    return corrupt
