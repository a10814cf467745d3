"""Chips: holds, credit, limits, transfers and receipts."""
