"""Prints the mutants as JSON. Runs in mutmut's own environment, from this directory."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import libcst as cst
from mutmut.mutation.file_mutation import create_mutations
from mutmut.mutation.mutators import mutation_operators
from subjects import SUBJECTS

ROOT = Path(__file__).parents[2]
TOKEN = re.compile(r' ?(?:"[^"]*"|\w+|[-+|<>=!]=|\S)')
CONTEXT = 5  # tokens on each side of a change, in a mutant's name


def drop_call(node):
    """mutmut only spoils a call's arguments, which crashes. A check that is never made does not."""
    if isinstance(node.value, cst.Call):
        yield cst.Pass()


def swap_bound(node):
    if isinstance(node.func, cst.Name) and (other := {"min": "max", "max": "min"}.get(node.func.value)):
        yield node.with_changes(func=cst.Name(other))


def functions_of(module):
    for node in module.body:
        if isinstance(node, cst.FunctionDef):
            yield node, node.name.value
        elif isinstance(node, cst.ClassDef):
            methods = (each for each in node.body.body if isinstance(each, cst.FunctionDef))
            yield from ((each, f"{node.name.value}.{each.name.value}") for each in methods)


def shared(old, new):
    """How many tokens both begin with."""
    shorter = min(len(old), len(new))
    return next((index for index in range(shorter) if old[index] != new[index]), shorter)


def describe(before, after):
    """The change and a little of its surroundings, so that a mutant keeps its name when lines move."""
    old, new = (TOKEN.findall(" ".join(each.split())) for each in (before, after))
    start = shared(old, new)
    end = shared(old[start:][::-1], new[start:][::-1])
    head, tail = old[max(0, start - CONTEXT) : start], old[len(old) - end :][:CONTEXT]
    was, now = ("".join(each[start : len(each) - end]).strip() for each in (old, new))
    return f"{''.join(head)} «{was} → {now}» {''.join(tail).strip()}".strip()


def mutants_of(path, wanted):
    module, mutations, *_ = create_mutations(path, (ROOT / path).read_text("utf-8"))
    names = dict(functions_of(module))
    if missing := set(wanted) - set(names.values()):
        sys.exit(f"{path} has no {', '.join(sorted(missing))}; correct tests/mutation/subjects.py")
    seen = Counter()
    for each in mutations:
        function = each.contained_by_top_level_function
        if function not in names or (wanted and names[function] not in wanted):
            continue
        source = module.code_for_node(function.deep_replace(each.original_node, each.mutated_node))
        name = f"{Path(path).stem}.{names[function]}: {describe(module.code_for_node(function), source)}"
        seen[name] += 1
        yield {
            "name": name if seen[name] == 1 else f"{name} ({seen[name]})",
            "path": path,
            "function": names[function],
            "line": each.source_span.start_line,
            "source": source,
        }


if __name__ == "__main__":
    mutation_operators.extend([(cst.Expr, "call.drop", drop_call), (cst.Call, "bound.swap", swap_bound)])
    json.dump([each for path, wanted in SUBJECTS.items() for each in mutants_of(path, wanted)], sys.stdout)
