-- A call has one collation for all its arguments. Where the first can have brought it, texts of
-- another key stay apart unless they are spelled alike, as they do by default.
CASE WHEN (SELECT pg_collation_for("@first@"[:0]::text) <> '"default"')
           AND pg_typeof(key) IN ('text', 'varchar') THEN key::text COLLATE "C" END
