"""config.yaml as plain data. It imports neither `chat` nor the casino."""
