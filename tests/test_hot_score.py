import pytest


@pytest.mark.parametrize("zone", ["UTC", "Asia/Tokyo", "America/Los_Angeles"])
@pytest.mark.parametrize("kind", ["timestamp", "date"])
def test_a_time_without_a_zone_is_read_as_utc(db, kind, zone):
    with db.connection.transaction(force_rollback=True):
        db.run(f"SET LOCAL TimeZone = '{zone}'")
        assert db.value(f"hot_score(1, 0, {kind} '1970-01-02', '1 day')") == 1


@pytest.mark.parametrize("kind", ["timestamptz", "timestamp", "date"])
def test_it_can_be_indexed(db, kind):
    with db.connection.transaction(force_rollback=True):
        db.run(f"CREATE TABLE posts (ups int, downs int, created_at {kind})")
        db.run("CREATE INDEX hottest ON posts (hot_score(ups, downs, created_at))")
        db.run("SET LOCAL enable_sort = off")
        assert "hottest" in db.plan(
            "SELECT * FROM posts ORDER BY hot_score(ups, downs, created_at)"
        )
