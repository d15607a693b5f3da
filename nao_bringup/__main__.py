"""`python -m nao_bringup` is the `nao` command."""

from nao_bringup.cli import main

main()
