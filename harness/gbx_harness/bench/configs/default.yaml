# It changes nothing. `gbx-harness bench --help` lists every key, with its default.
{}
