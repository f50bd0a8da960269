import pytest

from support.wrappers import TABLES


@pytest.fixture
def tables(db):
    """In a schema of their own, so that the shared database is left as it was."""
    path = f"orm,{db.schema}"
    db.run(f"CREATE SCHEMA orm; SET search_path = {path}; {TABLES}")
    yield path
    db.run(f"DROP SCHEMA orm CASCADE; SET search_path = public, {db.schema}")
