from statemaze.cli import main

main()
