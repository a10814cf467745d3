"""Getting orders to the server."""
