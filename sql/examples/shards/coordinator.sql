-- Run on the coordinator, after CREATE EXTENSION, naming the extension and the shards:
--   psql -v extension=rankstats -v host_0=... -v host_1=... -v dbname=... -f coordinator.sql
CREATE EXTENSION postgres_fdw;

-- postgres_fdw ships only the functions of the extensions named here. With remote estimates it
-- learns of the shards' indexes, and so asks the shards to sort.
CREATE SERVER shard_0 FOREIGN DATA WRAPPER postgres_fdw
  OPTIONS (host :'host_0', dbname :'dbname', extensions :'extension', use_remote_estimate 'true');
CREATE SERVER shard_1 FOREIGN DATA WRAPPER postgres_fdw
  OPTIONS (host :'host_1', dbname :'dbname', extensions :'extension', use_remote_estimate 'true');

-- Add a password option where the shards ask for one.
CREATE USER MAPPING FOR CURRENT_USER SERVER shard_0 OPTIONS (user :'USER');
CREATE USER MAPPING FOR CURRENT_USER SERVER shard_1 OPTIONS (user :'USER');

CREATE TABLE posts (id bigint NOT NULL, up integer NOT NULL, total integer NOT NULL)
  PARTITION BY HASH (id);
CREATE FOREIGN TABLE posts_0 PARTITION OF posts FOR VALUES WITH (MODULUS 2, REMAINDER 0)
  SERVER shard_0 OPTIONS (table_name 'posts');
CREATE FOREIGN TABLE posts_1 PARTITION OF posts FOR VALUES WITH (MODULUS 2, REMAINDER 1)
  SERVER shard_1 OPTIONS (table_name 'posts');

-- Each shard filters and sorts by its index, and the coordinator merges the two streams.
CREATE VIEW top_posts AS
SELECT id, wilson_lower(up, total) AS score
FROM posts
WHERE wilson_lower(up, total) > 0.9
ORDER BY wilson_lower(up, total) DESC NULLS LAST
LIMIT 20;
