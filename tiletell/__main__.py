from tiletell.cli import main

main()
