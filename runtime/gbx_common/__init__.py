"""What the compiler, the runtime and the harness share. It imports none of them."""
