"""The server: its log, its files and RCON."""
