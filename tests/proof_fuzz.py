"""Damaged copies of the proofs in tests/data."""

from tests.cases import cases

PIECES = [*" rc+-019afF\n\t\0é٣\u2028\ud800<", " r", " c7", " c0", " +x", " c" + "9" * 5000, "d13", "  ", ""]


def mutated(random, count):
    proofs = [case["proof"] for case in cases("fairness") if len(case["proof"]) < 300]
    for _ in range(count):
        proof = random.choice(proofs)
        for _ in range(random.randint(1, 3)):
            # Mostly among the events, since nearly any change to a key ends alike.
            at = random.randint(0 if random.random() < 0.3 else min(135, len(proof)), len(proof))
            proof = proof[:at] + random.choice(PIECES) + proof[at + random.choice((0, 0, 1, 4)) :]
        yield proof
