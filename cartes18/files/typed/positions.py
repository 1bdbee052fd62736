"""A position as it was typed, with its players named as listed and its cards in lists."""

import re
from collections.abc import Callable

from cartes18.files.tree import ListNode, MapNode, Node, Scalar
from cartes18.text.vocabulary import Vocabulary

_BETWEEN_CARDS = r"(?i)[,;]|\s(?:et|and|&)\s(?=#?\d|(?:le|la|the)\s)|(?<=\d)\s(?=#?\d)"


def tidy_position(
    position: MapNode, keys: Vocabulary[str], player: Callable[[Scalar], Scalar]
) -> MapNode:
    def tidy(key: str | None, value: Node) -> Node:
        if key == "turn" and isinstance(value, Scalar):
            return player(value)
        if key in ("hands", "districts") and isinstance(value, MapNode):
            pairs = [
                (player(name), each if key == "hands" else _card_list(each))
                for name, each in value.pairs
            ]
            return MapNode(value.line, pairs)
        return _card_list(value) if key == "discard" else value

    pairs = [(key, tidy(keys.find(key.text), value)) for key, value in position.pairs]
    return MapNode(position.line, pairs)


def _card_list(node: Node) -> Node:
    if isinstance(node, Scalar) and node.text:  # A list without its brackets.
        node = ListNode(node.line, [node])
    if not isinstance(node, ListNode):
        return node
    items: list[Node] = []
    for item in node.items:
        texts = re.split(_BETWEEN_CARDS, item.text) if isinstance(item, Scalar) else []
        items += [Scalar(item.line, text.strip()) for text in texts if text.strip()] or [item]
    return ListNode(node.line, items)
