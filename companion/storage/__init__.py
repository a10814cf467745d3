"""ledger.db and state.yaml."""
