"""`make migrations`, for maintainers."""

import click

from .releases.archive import PACKAGED
from .releases.generate import generated_files
from .schema import definitions, listing


@click.command()
@click.option("--release", is_flag=True, help="Then freeze every migration by its hash.")
def main(release: bool) -> None:
    """Write each edition's unreleased migration and manifest, and the listing for review."""
    files = generated_files(PACKAGED, definitions) | {PACKAGED.listing_path(): listing()}
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")
        click.echo(path)
    if release:
        PACKAGED.freeze()


if __name__ == "__main__":
    main()
