# Plain `pytest` leaves these out, since they need mecha and Node.js. `make test-live` names the files.
collect_ignore_glob = ["test_*.py"]
