"""Checking what is drawn."""

from itertools import combinations


def check_legible(figure, texts):
    boxes = [text.get_window_extent() for text in texts]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.count_contains(box.corners()) == 4 for box in boxes)
    assert min(text.get_fontsize() for text in texts) >= 8
