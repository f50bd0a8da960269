"""Which of an earlier release's objects PostgreSQL can replace in place."""

from collections.abc import Collection, Iterator

from .manifests import Entry, Manifest


def obstacle(old: Entry, new: Entry | None) -> str | None:
    if new is None:
        return "is dropped"
    if new.kind != old.kind:
        return f"turns from {old.kind} to {new.kind}"
    if old.kind == "TYPE":
        return "changes its fields" if new != old else None
    if new.parameters != old.parameters:
        return "renames a parameter"
    if new.returns != old.returns:
        return "changes its result"
    if new.defaults < old.defaults:
        return "loses a default"
    return None


def shadows(old: Entry, new: Entry) -> bool:
    """Whether a call that fitted `old` fits `new` just as well, through its defaults."""
    shortest = max(len(each.types) - each.defaults for each in (old, new))
    return (
        (new.name, new.category) == (old.name, old.category)
        and shortest <= min(len(old.types), len(new.types))
        and new.types[:shortest] == old.types[:shortest]
    )


def public_obstacles(old: Manifest, new: Manifest, covered: Collection[str]) -> Iterator[str]:
    """Users' views and indexes hold on to public objects, so these need a hand-written step."""
    added = [entry for signature, entry in new.items() if signature not in old]
    for signature, entry in old.items():
        if not entry.is_public or entry.name in covered:
            continue
        if any(shadows(entry, other) for other in added):
            yield f"{signature} gains a defaulted argument, which makes a second function"
        elif reason := obstacle(entry, new.get(signature)):
            yield f"{signature} {reason}"


def retired_internals(old: Manifest, new: Manifest, also: Collection[str]) -> list[Entry]:
    """Those to set aside and then drop. Routines come first, as their signatures name types."""
    internals = [entry for entry in old.values() if not entry.is_public]
    retired = {
        entry
        for entry in internals
        if entry.name in also or obstacle(entry, new.get(entry.signature))
    }
    for _ in internals:  # enough rounds for the longest chain of types within types
        gone = [entry.signature for entry in retired if entry.kind == "TYPE"]
        retired |= {
            entry
            for entry in internals
            if any(name in used for name in gone for used in (*entry.types, entry.returns))
        }
    return sorted(retired, key=lambda entry: (entry.category, entry.signature))
