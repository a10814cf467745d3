"""What is mutated, and the tests that may kill it."""

# Each file's functions, or () for all of them.
SUBJECTS = {
    "companion/blackjack/payouts.py": (),
    "companion/casino/model/books.py": (),
    "companion/casino/bank/holds.py": (),
    "companion/casino/bank/transfers.py": (),
    "companion/casino/table/settlement.py": (),
    "companion/casino/commands.py": ("perform", "_check_sender_at", "_account"),
    "companion/casino/people/roles.py": (),
    "companion/minecraft/log/formats.py": ("who_said", "_readings", "_sayer", "_spaced"),
    "companion/runtime/connection/log_router.py": (
        "LogRouter._hear",
        "LogRouter._join",
        "LogRouter._command",
        "LogRouter._click",
        "LogRouter._chat",
        "LogRouter._stranger",
    ),
    "companion/runtime/connection/server.py": ("Server.speaker_in_chat",),
}

# Tried first, since each is about one subject.
CLOSE_TESTS = (
    "tests/blackjack/test_payouts.py",
    "tests/casino/test_double_entry.py",
    "tests/casino/test_holds.py",
    "tests/casino/test_roles.py",
    "tests/casino/test_settlement.py",
    "tests/casino/test_transfers.py",
    "tests/minecraft/test_who_said.py",
    "tests/runtime/test_crediting.py",
)
# For what survives those. No test in either list may start a process, which would not have the mutant.
OTHER_TESTS = (
    "tests/blackjack/test_round.py",
    "tests/casino",
    "tests/minecraft/test_lines.py",
    "tests/runtime/test_channels.py",
    "tests/runtime/test_network.py",
    "tests/runtime/test_outages.py",
    "tests/runtime/test_real_chat.py",
    "tests/storage/test_put_back.py",
)
