from slotsmith_cli.main import main

main()
