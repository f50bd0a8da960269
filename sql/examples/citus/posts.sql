-- Run on the coordinator, with rankstats installed there and its schema on the search_path.
CREATE TABLE posts (
  forum integer, id bigint, up integer NOT NULL, total integer NOT NULL, PRIMARY KEY (forum, id)
);
SELECT create_distributed_table('posts', 'forum', shard_count => 4);
CREATE INDEX posts_by_score ON posts (wilson_lower(up, total) DESC NULLS LAST);

-- Each shard gives its best 20 from its index, and the coordinator merges them.
CREATE VIEW top_posts AS
SELECT id, wilson_lower(up, total) AS score
FROM posts
ORDER BY wilson_lower(up, total) DESC NULLS LAST
LIMIT 20;
