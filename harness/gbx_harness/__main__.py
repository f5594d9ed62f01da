"""`python -m gbx_harness` is `gbx-harness`."""

from gbx_harness.cli import main

if __name__ == "__main__":
    main(prog_name="gbx-harness")
