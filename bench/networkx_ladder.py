"""Ladders with NetworkX, as a user would write it.

networkx_ladder.py LIST SOURCE TARGET   prints the steps; --lowercase-only or --edit may follow
networkx_ladder.py LIST                 answers "source,target" rows of five letters, and prints
                                        the seconds of the searches alone
"""

import itertools
import sys
import time
from collections import defaultdict

import networkx


def graph_of(path: str, length: int | None, lowercase_only: bool = False) -> networkx.Graph:
    """With no length, a step may also add or remove a letter."""
    with open(path, encoding="utf-8") as file:
        words = {word.lower() for word in file.read().split()
                 if (len(word) == length or length is None) and (not lowercase_only or (word.isalpha() and word.islower()))}
    families = defaultdict(list)
    for word in words:
        for at in range(len(word)):
            families[word[:at], word[at + 1:]].append(word)
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    for family in families.values():
        graph.add_edges_from(itertools.combinations(family, 2))
    if length is None:
        graph.add_edges_from((word, start + end) for (start, end), family in families.items()
                             if start + end in words for word in family)
    return graph


def steps(graph: networkx.Graph, source: str, target: str) -> str:
    try:
        return str(len(networkx.shortest_path(graph, source, target)) - 1)
    except networkx.NetworkXNoPath:
        return "Impossible"


if len(sys.argv) >= 4:
    letters = None if "--edit" in sys.argv else len(sys.argv[2])
    print(steps(graph_of(sys.argv[1], letters, "--lowercase-only" in sys.argv), sys.argv[2], sys.argv[3]))
else:
    five = graph_of(sys.argv[1], 5)
    pairs = [line.split(",") for line in sys.stdin.read().split()]
    start = time.perf_counter()
    answers = [steps(five, source, target) for source, target in pairs]
    print(*answers, time.perf_counter() - start, sep="\n")
