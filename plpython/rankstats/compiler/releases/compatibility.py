"""Which of an earlier release's objects PostgreSQL can replace in place."""

from collections.abc import Collection, Iterator

from .manifests import Manifest, Outline


def obstacle(old: Outline, new: Outline | None) -> str | None:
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


def shadows(old: Outline, new: Outline) -> bool:
    """Whether a call that fitted `old` fits `new` just as well, through its defaults."""
    shortest = max(len(each.types) - each.defaults for each in (old, new))
    return (
        (new.name, new.category) == (old.name, old.category)
        and shortest <= min(len(old.types), len(new.types))
        and new.types[:shortest] == old.types[:shortest]
    )


def public_obstacles(old: Manifest, new: Manifest, covered: Collection[str]) -> Iterator[str]:
    """Users' views and indexes hold on to public objects, so these need a hand-written step."""
    added = [outline for signature, outline in new.items() if signature not in old]
    for signature, outline in old.items():
        if not outline.is_public or outline.name in covered:
            continue
        if any(shadows(outline, other) for other in added):
            yield f"{signature} gains a defaulted argument, which makes a second function"
        elif reason := obstacle(outline, new.get(signature)):
            yield f"{signature} {reason}"


def retired_internals(old: Manifest, new: Manifest) -> set[Outline]:
    """Those that must be set aside and then dropped."""
    internals = [outline for outline in old.values() if not outline.is_public]
    retired = {outline for outline in internals if obstacle(outline, new.get(outline.signature))}
    for _ in internals:  # enough rounds for the longest chain of types within types
        gone = [outline.signature for outline in retired if outline.kind == "TYPE"]
        retired |= {
            outline
            for outline in internals
            if any(name in used for name in gone for used in (*outline.types, outline.returns))
        }
    return retired
