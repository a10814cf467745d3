"""The checks behind `companion doctor`. Each takes the site and yields findings."""
