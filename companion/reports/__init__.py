"""What staff read out of the ledger."""
