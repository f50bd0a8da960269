"""Control files and scripts for CREATE EXTENSION. The scripts are the migrations, renamed."""

from .editions import Edition
from .migrations import Migration


def extension_files(edition: Edition, migrations: list[Migration]) -> dict[str, str]:
    control = [
        f"comment = 'Statistically sound ranking and scoring ({edition.title})'",
        f"default_version = '{migrations[-1].version}'",
        "encoding = 'UTF8'",
        # The first migration creates the real schema, which then belongs to the extension.
        "schema = pg_catalog",
        "relocatable = false",
        "requires = 'plpython3u'" if edition.needs_plpython else "superuser = false",
    ]
    files = {f"{edition.schema}.control": "\n".join(control) + "\n"}
    for migration in migrations:
        step = f"{migration.version - 1}--{migration.version}" if migration.version > 1 else "1"
        files[f"{edition.schema}--{step}.sql"] = migration.text
    return files
