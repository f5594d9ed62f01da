from gbx_codegen.cli import main

main(prog_name="gbx-codegen")
