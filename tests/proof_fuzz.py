"""Proofs as they reach a verifier: honest copies that were handled on the way, and damaged ones."""

from string import ascii_letters, digits
from textwrap import fill, wrap
from urllib.parse import quote

from companion.blackjack.proof import checksum
from tests.cases import cases

PIECES = [*" rc+-019afF=@/%n\n\t\0é٣\u2028\ud800<", " r", " c7", " c0", " +x", " c" + "9" * 5000, "d13", "  ", ""]
VECTORS = {case["name"]: case for case in cases("fairness")}
OLD = VECTORS["a phrase carries into later rounds"]["proof"]
NEW = VECTORS["bj2: the same three rounds, with a label"]["proof"]
PAGE = "https://example.org/verify.html"

HANDLINGS = {
    "padded": lambda proof: f"\n  {proof} \r\n",
    "double-spaced": lambda proof: proof.replace(" ", "  "),
    "unbreakable spaces": lambda proof: proof.replace(" ", "\xa0"),
    "without spaces": lambda proof: proof.replace(" ", ""),
    "wrapped": lambda proof: fill(proof, 40),
    "wrapped inside words": lambda proof: "\r\n".join(proof[at : at + 7] for at in range(0, len(proof), 7)),
    "in quotes": lambda proof: f'"{proof}"',
    "in curly quotes": lambda proof: f"It said “{proof}”.",
    "in a code block": lambda proof: f"```\n{proof}\n```",
    "in a reply": lambda proof: fill(proof, 50, initial_indent="> ", subsequent_indent="> ") + "\nIs this fair?",
    "with its label": lambda proof: f"♠ Proof of round 812: {proof}\n♠ Commitment [d54abfbe]. Add a !bj seed WORD",
    "from the game's log": lambda proof: "".join(
        f"[12:00:01] [Render thread/INFO]: [System] [CHAT] {line}\n" for line in wrap(proof, 90)
    ),
    "a link": lambda proof: f"{PAGE}#{quote(proof, safe='+@/=')}",
    "a wrapped link": lambda proof: fill(f"<{PAGE}#{quote(proof, safe='')}>", 30),
}


def resealed(proof, old, new):
    """An altered bj2 proof with a checksum that fits, as a dishonest table would write it."""
    body = proof.rpartition(" =")[0]
    assert old in body
    body = body.replace(old, new)
    return f"{body} ={checksum(body)}"


def with_one_character_changed(proof, random):
    """A copy for each place in the proof."""
    for at, was in enumerate(proof):
        yield proof[:at] + random.choice((ascii_letters + digits).replace(was, "")) + proof[at + 1 :]


def mutated(random, count):
    proofs = [case["proof"] for case in VECTORS.values() if len(case["proof"]) < 300] + [NEW] * 10
    for _ in range(count):
        proof = random.choice(proofs)
        for _ in range(random.randint(1, 3)):
            # Mostly among the events, since nearly any change to a key ends alike.
            at = random.randint(0 if random.random() < 0.3 else min(135, len(proof)), len(proof))
            proof = proof[:at] + random.choice(PIECES) + proof[at + random.choice((0, 0, 1, 4)) :]
        yield proof
