"""Markdown for the generated pages. It is printed too, to show progress."""


def table(headings, rows):
    rule = ["---", *["--:"] * (len(headings) - 1)]
    text = "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, rule, *rows))
    print(text, end="\n\n", flush=True)
    return text
