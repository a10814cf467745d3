"""The checks behind `companion doctor` and `init`. Each takes the site and yields findings."""
