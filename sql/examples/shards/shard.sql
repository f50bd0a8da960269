-- Run on each shard, after CREATE EXTENSION and with its schema on the search_path.
CREATE TABLE posts (id bigint NOT NULL, up integer NOT NULL, total integer NOT NULL);
CREATE INDEX posts_by_score ON posts (wilson_lower(up, total) DESC NULLS LAST);
